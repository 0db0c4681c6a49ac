import type { RESOURCES } from './resources.ts';

export type { LiveEvent } from './live.ts';

type Resource = (typeof RESOURCES)[keyof typeof RESOURCES];
type KeysOf<Union> = Union extends unknown ? keyof Union : never;

/** A method and a path below /api, such as `GET /sources/{id}`. */
export type Endpoint = KeysOf<Resource>;

/** An endpoint's `params`, `query`, `body` or `reply`; `undefined` if it has none. */
export type PartOf<Key extends Endpoint, Name extends string> =
  Extract<Resource, Record<Key, unknown>> extends Record<Key, { types?: Record<Name, infer Type> }> ? Type : never;

/** A part may be left out if nothing in it is required. */
type Sent<Name extends string, Type> = undefined extends Type
  ? { [N in Name]?: Type }
  : Record<never, never> extends Type
    ? { [N in Name]?: Type }
    : { [N in Name]: Type };

export type RequestOf<Key extends Endpoint> = Sent<'params', PartOf<Key, 'params'>> &
  Sent<'query', PartOf<Key, 'query'>> &
  Sent<'body', PartOf<Key, 'body'>>;

export type ReplyOf<Key extends Endpoint> = PartOf<Key, 'reply'>;
