import type { Context } from 'hono';
import { type Credential, hasRole, type UserRole } from '../../domain/account.ts';
import { Problem } from '../../domain/problem.ts';
import { identify } from '../accounts/sessions.ts';
import type { Route } from '../route.ts';
import type { Services } from '../services.ts';
import { clientAddress } from './client-address.ts';
import { createLimiter } from './limiter.ts';

const ROLE_IN_CHINESE: Record<UserRole, string> = { viewer: '查看者', analyst: '分析师', admin: '管理员' };

/** Gives the caller of a request that may pass, and throws otherwise. */
export type Gate = (http: Context, rule: Pick<Route, 'role' | 'sessionOnly'>) => Promise<Credential | undefined>;

function authorize(caller: Credential | undefined, role: UserRole, sessionOnly?: boolean): void {
  if (!caller) {
    throw new Problem('unauthenticated', {
      en: 'Sign in, or send a valid API token.',
      zh: '请先登录，或提供有效的 API 令牌。',
    });
  }
  if (!hasRole(caller.role, role)) {
    throw new Problem('forbidden', {
      en: `This needs the ${role} role.`,
      zh: `此操作需要${ROLE_IN_CHINESE[role]}角色。`,
    });
  }
  if (sessionOnly && caller.kind !== 'session') {
    throw new Problem('forbidden', {
      en: 'An API token cannot do this: sign in with a password.',
      zh: 'API 令牌不能执行此操作，请用密码登录。',
    });
  }
}

export function createGate(services: Services): Gate {
  // Far above what the app asks for, and low enough that a runaway script leaves room for others.
  const known = createLimiter({ burst: 2000, refillMs: 5 });
  const strangers = createLimiter({ burst: 500, refillMs: 50 });
  return async (http, { role, sessionOnly }) => {
    const caller = await identify(services, http);
    if (caller) known.take(String(caller.id));
    else strangers.take(clientAddress(services, http));
    if (role !== 'anyone') authorize(caller, role, sessionOnly);
    return caller;
  };
}
