import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished } from 'vitest';
import { newSecret } from '../../src/api/accounts/secrets.ts';
import { issueToken } from '../../src/api/accounts/tokens.ts';
import type { Endpoint, ReplyOf, RequestOf } from '../../src/api/contract.ts';
import { RESOURCES } from '../../src/api/resources.ts';
import type { Route } from '../../src/api/route.ts';
import { startServer } from '../../src/api/server.ts';
import type { ServerOptions } from '../../src/api/services.ts';
import type { UserRole } from '../../src/domain/account.ts';
import type { ProblemData } from '../../src/domain/problem.ts';
import { DEFAULTS } from '../../src/domain/settings.ts';
import { openStore, type Store } from '../../src/store/index.ts';
import { testStore } from './store.ts';

const ROUTES: Record<string, Route> = Object.assign({}, ...Object.values(RESOURCES));

interface LooseRequest {
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
  headers?: Record<string, string>;
}

/** Calls the API as one caller, and keeps its cookie as a browser would. */
function apiClient(url: string, headers: Record<string, string> = {}) {
  /** The raw response. The endpoint's path lies below /api. */
  async function send(endpoint: string, request: LooseRequest = {}) {
    const [method, path] = endpoint.split(' ') as [string, string];
    const target = new URL(`/api${path.replace(/{(\w+)}/g, (_, name) => String(request.params?.[name]))}`, url);
    for (const [name, values] of Object.entries(request.query ?? {})) {
      for (const value of [values ?? []].flat()) target.searchParams.append(name, String(value));
    }
    const response = await fetch(target, {
      method,
      headers: { 'content-type': 'application/json', ...headers, ...request.headers },
      body: JSON.stringify(request.body),
    });
    for (const cookie of response.headers.getSetCookie()) headers.cookie = cookie.split(';')[0]!;
    return response;
  }

  return {
    headers,
    send,
    /** The reply of a call that must succeed. */
    async call<Key extends Endpoint>(endpoint: Key, request?: RequestOf<Key>): Promise<ReplyOf<Key>> {
      const response = await send(endpoint, request as LooseRequest);
      const text = await response.text();
      expect(response.ok, `${endpoint} answered ${response.status} ${text}`).toBe(true);
      const reply = text ? JSON.parse(text) : undefined;
      // The OpenAPI description must be true of it.
      ROUTES[endpoint]?.reply?.parse(reply);
      return reply;
    },
    /** The problem of a call that must fail. */
    async refusal(endpoint: string, request?: LooseRequest) {
      const response = await send(endpoint, request);
      expect(response.ok, `${endpoint} succeeded`).toBe(false);
      return { status: response.status, ...((await response.json()) as ProblemData) };
    },
  };
}

/**
 * A server on loopback, with an empty store unless one is given. It stops when the test ends, and fails the test if it
 * met an unexpected error.
 *
 *     const api = await startApi();
 *     const admin = await api.as('admin');
 *     await admin.call('POST /sources', { body: { sources: [{ url }] } });
 */
export async function startApi(options: Partial<ServerOptions> = {}) {
  const store = options.store ?? (await testStore());
  const settings = { ...DEFAULTS, data: '', allowNetwork: ['127.0.0.0/8'], timezone: 'Asia/Shanghai' };
  const errors: unknown[] = [];
  const onError = (error: unknown) => void errors.push(error);
  const server = await startServer({ store, settings, host: '127.0.0.1', port: 0, onError, ...options });
  onTestFinished(async () => {
    await server.close();
    expect(errors).toEqual([]);
  });

  /** A new user who is signed in. They have no password, since hashing one is slow on purpose. */
  async function as(role: UserRole, by: 'session' | 'token' = 'session') {
    const { secret, digest } = newSecret();
    const user = await store.users.add({ name: `${role}-${secret.slice(0, 6)}`, role, passwordHash: 'none' });
    if (by === 'token') {
      const token = await issueToken(store, user, { name: 'test' });
      return { user, ...apiClient(server.url, { authorization: `Bearer ${token.secret}` }) };
    }
    await store.credentials.addSession({ digest, userId: user.id, name: 'test' }, 'none');
    const { port } = new URL(options.publicUrl ?? server.url);
    return { user, ...apiClient(server.url, { cookie: `caifeng_session${port && `_${port}`}=${secret}` }) };
  }

  return { ...server, store, as, client: (headers?: Record<string, string>) => apiClient(server.url, headers) };
}

/** Gives a `startApi` whose servers share one store, for a file of tests that need no empty one: opening it is slow. */
export function onOneStore(): typeof startApi {
  const data = mkdtempSync(join(tmpdir(), 'caifeng-test-'));
  let store: Promise<Store> | undefined;
  afterAll(async () => {
    await (await store)?.close();
    rmSync(data, { recursive: true, force: true, maxRetries: 3 });
  });
  return async (options) => {
    store ??= openStore({ data });
    return startApi({ store: await store, ...options });
  };
}
