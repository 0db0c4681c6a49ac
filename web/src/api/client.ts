import type { Endpoint, ReplyOf, RequestOf } from '../../../src/api/contract.ts';
import { Problem, type ProblemData } from '../../../src/domain/problem.ts';
import { stringifySearch } from '../lib/url-state.ts';

/** The request may be left out if the endpoint needs nothing. */
export type Arguments<Key extends Endpoint> =
  Record<never, never> extends RequestOf<Key> ? [request?: RequestOf<Key>] : [request: RequestOf<Key>];

interface AnyRequest {
  params?: Record<string, string | number>;
  query?: Record<string, unknown>;
  body?: unknown;
}

/** The address of an endpoint, which a download can link to. */
export function addressOf<Key extends Endpoint>(endpoint: Key, ...[request]: Arguments<Key>): string {
  const { params = {}, query = {} } = (request ?? {}) as AnyRequest;
  const path = endpoint.replace(/^\w+ /, '').replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(params[name] ?? ''));
  return `/api${path}${stringifySearch(query)}`;
}

function unreachable(cause?: unknown): never {
  const message = {
    en: 'The server cannot be reached. Check that Caifeng is running.',
    zh: '无法连接服务器，请确认采风正在运行。',
  };
  throw new Problem('unavailable', message, { cause });
}

function payloadOf(body: unknown): RequestInit {
  if (body instanceof Blob) return { body, headers: { 'content-type': 'application/octet-stream' } };
  return body === undefined ? {} : { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
}

/** Calls an endpoint, with its request and reply typed by the server's own routes. Every failure is a `Problem`. */
export async function call<Key extends Endpoint>(endpoint: Key, ...args: Arguments<Key>): Promise<ReplyOf<Key>> {
  const { body } = (args[0] ?? {}) as AnyRequest;
  const response = await fetch(addressOf(endpoint, ...args), {
    method: endpoint.split(' ')[0],
    ...payloadOf(body),
  }).catch(unreachable);
  const reply: unknown = response.status === 204 ? undefined : await response.json().catch(unreachable);
  if (response.ok) return reply as ReplyOf<Key>;
  // A proxy in between has errors of its own shape.
  if (!(reply as Partial<ProblemData> | null)?.message?.en) unreachable(reply);
  throw Problem.from(reply as ProblemData);
}
