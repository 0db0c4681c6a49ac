import { type Credential, hasRole, type User, type UserRole } from '../../domain/account.ts';
import { Problem } from '../../domain/problem.ts';
import type { Store } from '../../store/index.ts';
import { DAY_MS } from '../../text/zone.ts';
import { newSecret } from './secrets.ts';

/** Lets people and secret scanners tell what a leaked token is. */
const PREFIX = 'caifeng_';

export interface TokenRequest {
  name: string;
  role?: UserRole;
  days?: number;
}

/** The secret is known only now. A later promotion of the user does not widen the token. */
export async function issueToken(
  store: Store,
  user: Pick<User, 'id' | 'role'>,
  { name, role = user.role, days }: TokenRequest,
): Promise<Credential & { secret: string }> {
  if (!hasRole(user.role, role)) {
    const message = { en: 'A token cannot have a higher role than its user.', zh: '令牌的角色不能高于其所属用户。' };
    throw new Problem('invalid', message, { details: { field: 'role' } });
  }
  const { secret, digest } = newSecret(PREFIX);
  const expiresAt = days === undefined ? undefined : Date.now() + days * DAY_MS;
  return { ...(await store.credentials.addToken({ digest, userId: user.id, name, maxRole: role, expiresAt })), secret };
}
