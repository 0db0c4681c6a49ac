import type { Context } from 'hono';
import type { z } from 'zod';
import type { Credential, UserRole } from '../domain/account.ts';
import type { Services } from './services.ts';

export type Access = UserRole | 'anyone';

/** What a handler is given. Its input has been checked. */
export interface Call<Role extends Access = UserRole, Params = unknown, Query = unknown, Body = unknown>
  extends Services {
  params: Params;
  query: Query;
  body: Body;
  caller: Role extends 'anyone' ? Credential | undefined : Credential;
  http: Context;
}

interface Description {
  summary: string;
  /** Refuses API tokens, so that one with a lesser role has no hold on its user's account. */
  sessionOnly?: boolean;
  /** The media type of a body that the handler reads itself, from `http.req`. */
  accepts?: string;
  /** The media type of a `Response` that the handler makes itself. */
  produces?: string;
  maxBodyBytes?: number;
}

type Input<Schema> = Schema extends z.ZodType ? z.input<Schema> : undefined;
type Output<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;
// biome-ignore lint/suspicious/noConfusingVoidType: a handler may pass on a store operation's Promise<void>.
type Result<Schema> = Schema extends z.ZodType ? z.output<Schema> : Response | void;

/** A route as the server sees it. `Types` exists for the compiler alone: see contract.ts. */
export interface Route<Types = unknown> extends Description {
  role: Access;
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  reply?: z.ZodType;
  handle(call: Call<Access>): unknown;
  types?: Types;
}

/** One resource's routes, each under its method and its path below /api, such as `GET /sources/{id}`. */
export type Routes = Record<`${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`, Route>;

/** Declares a route once, for the server, the OpenAPI description and the browser app's types. */
export function route<
  Role extends Access,
  Params extends z.ZodObject | undefined = undefined,
  Query extends z.ZodObject | undefined = undefined,
  Body extends z.ZodType | undefined = undefined,
  Reply extends z.ZodType | undefined = undefined,
>(
  declaration: Description & {
    /** The least role that may call it. */
    role: Role;
    params?: Params;
    query?: Query;
    body?: Body;
    /** Without one, and without `produces`, the answer is 204. */
    reply?: Reply;
    handle(
      call: Call<Role, Output<Params>, Output<Query>, Output<Body>>,
    ): NoInfer<Result<Reply> | Promise<Result<Reply>>>;
  },
): Route<{ params: Input<Params>; query: Input<Query>; body: Input<Body>; reply: Output<Reply> }> {
  return declaration as Route<never>;
}
