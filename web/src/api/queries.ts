import { keepPreviousData, QueryClient } from '@tanstack/react-query';
import type { Endpoint, ReplyOf, RequestOf } from '../../../src/api/contract.ts';
import { Problem, type ProblemKind } from '../../../src/domain/problem.ts';
import { type Arguments, call } from './client.ts';

export function isProblem(error: unknown, kind: ProblemKind): error is Problem {
  return error instanceof Problem && error.data.kind === kind;
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // The server is often on this machine, where being offline is no obstacle.
    queries: { networkMode: 'always', retry: (failures, error) => failures < 1 && isProblem(error, 'unavailable') },
    mutations: { networkMode: 'always' },
  },
});

/** `sources` for `GET /sources/{id}`. Cache keys begin with it, and live events are named after it. */
function resourceOf(endpoint: Endpoint): string {
  return endpoint.split('/')[1] ?? '';
}

/** A session that has ended leads back to signing in. */
function noticeSignOut(error: unknown): never {
  if (isProblem(error, 'unauthenticated')) void queryClient.invalidateQueries({ queryKey: ['session'] });
  throw error;
}

/** Options for `useQuery`. What they read is refreshed by `send` and by live events. */
export function read<Key extends Endpoint>(
  endpoint: Key,
  ...args: Arguments<Key>
): { queryKey: unknown[]; queryFn: () => Promise<ReplyOf<Key>> } {
  return {
    queryKey: [resourceOf(endpoint), endpoint, ...args],
    queryFn: () => call(endpoint, ...args).catch(noticeSignOut) as Promise<ReplyOf<Key>>,
  };
}

type Reading<Key extends Endpoint> = ReturnType<typeof read<Key>>;

/** `read`, showing the answer to the last request while that to a changed one loads. */
export function steadily<Key extends Endpoint>(
  endpoint: Key,
  ...args: Arguments<Key>
): Reading<Key> & { placeholderData: typeof keepPreviousData } {
  return { ...read(endpoint, ...args), placeholderData: keepPreviousData };
}

/** `read`, for what costs too much to work out again at every live event. */
export function readOnce<Key extends Endpoint>(endpoint: Key, ...args: Arguments<Key>): Reading<Key> {
  return { ...read(endpoint, ...args), queryKey: ['once', endpoint, ...args] };
}

/** For a change to one resource that shows in another. */
export function refreshResource(resource: string): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [resource] });
}

/** Makes a change, and settles once what is shown of the same resource is fresh. */
export async function send<Key extends Endpoint>(endpoint: Key, ...args: Arguments<Key>): Promise<ReplyOf<Key>> {
  const reply = await call(endpoint, ...args).catch(noticeSignOut);
  await refreshResource(resourceOf(endpoint));
  return reply;
}

/** `send`, for an endpoint whose body is a file. */
export function sendFile<Key extends Endpoint>(
  endpoint: Key,
  file: Blob,
  request: RequestOf<Key>,
): Promise<ReplyOf<Key>> {
  return send(endpoint, ...([{ ...request, body: file }] as Arguments<Key>));
}
