import { type Credential, type CredentialKind, hasRole, type UserRole } from '../../domain/account.ts';
import { notFound } from '../../domain/problem.ts';
import { withoutNulls } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';

export interface NewCredential {
  digest: string;
  userId: number;
  name: string;
  maxRole?: UserRole;
  expiresAt?: number;
}

interface Filter {
  digest?: string;
  kind?: CredentialKind;
  userId?: number;
}

/** Those that have not expired. */
async function list({ db }: Session, { digest, kind, userId }: Filter): Promise<Credential[]> {
  let query = db
    .selectFrom('credentials as c')
    .innerJoin('users', 'users.id', 'c.user_id')
    .select(['c.id', 'kind', 'c.name', 'user_id as userId', 'users.name as userName', 'role', 'max_role as maxRole'])
    .select(['c.created_at as createdAt', 'used_at as usedAt', 'expires_at as expiresAt'])
    .where((eb) => eb('expires_at', 'is', null).or('expires_at', '>', Date.now()));
  if (digest !== undefined) query = query.where('digest', '=', digest);
  if (kind !== undefined) query = query.where('kind', '=', kind);
  if (userId !== undefined) query = query.where('user_id', '=', userId);
  return (await query.orderBy('c.id').execute()).map(({ role, maxRole, ...row }) =>
    withoutNulls({ ...row, role: maxRole && hasRole(role, maxRole) ? maxRole : role }),
  );
}

async function add(session: Session, kind: CredentialKind, given: NewCredential): Promise<Credential> {
  const { digest, userId, name, maxRole, expiresAt } = given;
  const now = Date.now();
  await session.db.deleteFrom('credentials').where('user_id', '=', userId).where('expires_at', '<=', now).execute();
  await session.db
    .insertInto('credentials')
    .values({ digest, kind, user_id: userId, name, max_role: maxRole, created_at: now, expires_at: expiresAt })
    .execute();
  const [credential] = await list(session, { digest });
  if (!credential) throw new Error('A new credential must expire in the future');
  return credential;
}

export const credentials = {
  list: read(list),
  addToken: write((session, token: NewCredential) => add(session, 'token', token)),

  /** Opens none if the password that was checked has been changed meanwhile. */
  addSession: write(async (session, given: NewCredential, passwordHash: string): Promise<Credential | undefined> => {
    const user = await session.db
      .updateTable('users')
      .set({ signed_in_at: Date.now() })
      .where('id', '=', given.userId)
      .where('password_hash', '=', passwordHash)
      .returning('id')
      .executeTakeFirst();
    return user && add(session, 'session', given);
  }),

  /** Notes a use, and puts the expiry off if one is given. */
  touch: write(async ({ db }, id: number, expiresAt?: number): Promise<void> => {
    await db
      .updateTable('credentials')
      .set({ used_at: Date.now(), expires_at: expiresAt })
      .where('id', '=', id)
      .execute();
  }),

  /** With a `userId`, only if it is that user's. */
  revoke: write(async ({ db }, kind: CredentialKind, id: number, userId?: number): Promise<void> => {
    let query = db.deleteFrom('credentials').where('id', '=', id).where('kind', '=', kind);
    if (userId !== undefined) query = query.where('user_id', '=', userId);
    if (await query.returning('id').executeTakeFirst()) return;
    throw notFound(kind === 'token' ? { en: 'token', zh: '令牌' } : { en: 'session', zh: '会话' });
  }),
};
