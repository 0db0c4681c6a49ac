import { queryOptions, useQuery } from '@tanstack/react-query';
import type { ReplyOf } from '../../../src/api/contract.ts';
import { hasRole, type User, type UserRole } from '../../../src/domain/account.ts';
import { setTimeZone } from '../lib/time.ts';
import { call } from './client.ts';
import { queryClient } from './queries.ts';

export const sessionQuery = queryOptions({
  queryKey: ['session'],
  staleTime: 60_000,
  async queryFn(): Promise<ReplyOf<'GET /session'>> {
    const session = await call('GET /session');
    setTimeZone(session.timezone);
    return session;
  },
});

export function refreshSession(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: sessionQuery.queryKey });
}

/** Drops all that was read, so that the next person at this browser sees none of it. */
export function forgetData(): void {
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'session' });
}

export function useUser(): User | undefined {
  return useQuery(sessionQuery).data?.user;
}

/** Whether the user has at least a role. It only tidies the screen: the server decides. */
export function useCan(): (least: UserRole) => boolean {
  const user = useUser();
  return (least) => user !== undefined && hasRole(user.role, least);
}
