import { sql } from 'kysely';
import { nameKey, type User, type UserRole } from '../../domain/account.ts';
import { notFound, Problem } from '../../domain/problem.ts';
import { withoutNulls } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';

export interface NewUser {
  name: string;
  role: UserRole;
  passwordHash: string;
}

export interface UserChanges extends Partial<NewUser> {
  /** A new password ends all of the user's sessions but this one. */
  keepSession?: number;
}

const COLUMNS = ['id', 'name', 'role', 'created_at as createdAt', 'signed_in_at as signedInAt'] as const;

/** Rules such as "one admin stays" span rows, so changes to accounts take turns. */
export async function lockUsers({ db, dialect }: Session): Promise<void> {
  if (dialect === 'postgres') await sql`lock table users in exclusive mode`.execute(db);
}

export async function hasAdmin({ db }: Session): Promise<boolean> {
  return Boolean(await db.selectFrom('users').select('id').where('role', '=', 'admin').executeTakeFirst());
}

async function get({ db }: Session, id: number): Promise<User> {
  const row = await db.selectFrom('users').select(COLUMNS).where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound({ en: 'user', zh: '用户' });
  return withoutNulls(row);
}

async function named({ db }: Session, name: string): Promise<{ user: User; passwordHash: string } | undefined> {
  const query = db.selectFrom('users').select([...COLUMNS, 'password_hash as passwordHash']);
  const row = await query.where('key', '=', nameKey(name)).executeTakeFirst();
  if (!row) return undefined;
  const { passwordHash, ...user } = row;
  return { user: withoutNulls(user), passwordHash };
}

async function requireFreeName(session: Session, name: string, owner?: number): Promise<void> {
  const holder = (await named(session, name))?.user;
  if (!holder || holder.id === owner) return;
  const message = { en: `There is already a user named ${holder.name}.`, zh: `已有名为 ${holder.name} 的用户。` };
  throw new Problem('conflict', message, { details: { field: 'name' } });
}

/** Call it after a change: the failure rolls that back. */
async function requireAdminLeft(session: Session, changed: User): Promise<void> {
  if (changed.role !== 'admin' || (await hasAdmin(session))) return;
  throw new Problem('conflict', {
    en: `${changed.name} is the last admin: make someone else an admin first.`,
    zh: `${changed.name} 是最后一位管理员，请先把其他用户设为管理员。`,
  });
}

export async function addUser(session: Session, { name, role, passwordHash }: NewUser): Promise<User> {
  await lockUsers(session);
  await requireFreeName(session, name);
  const row = { key: nameKey(name), name, role, password_hash: passwordHash, created_at: Date.now() };
  return withoutNulls(await session.db.insertInto('users').values(row).returning(COLUMNS).executeTakeFirstOrThrow());
}

export const users = {
  get: read(get),
  named: read(named),
  add: write(addUser),

  list: read(async ({ db }): Promise<User[]> => {
    return (await db.selectFrom('users').select(COLUMNS).orderBy('id').execute()).map(withoutNulls);
  }),

  update: write(async (session, id: number, changes: UserChanges): Promise<User> => {
    const { db } = session;
    await lockUsers(session);
    const user = await get(session, id);
    const { name = user.name, role = user.role, passwordHash, keepSession = 0 } = changes;
    await requireFreeName(session, name, id);
    const row = { key: nameKey(name), name, role, password_hash: passwordHash };
    await db.updateTable('users').set(row).where('id', '=', id).execute();
    await requireAdminLeft(session, user);
    if (passwordHash) {
      const sessions = db.deleteFrom('credentials').where('user_id', '=', id).where('kind', '=', 'session');
      await sessions.where('id', '!=', keepSession).execute();
    }
    return { ...user, name, role };
  }),

  /** Their sessions and tokens go with them. */
  remove: write(async (session, id: number): Promise<void> => {
    await lockUsers(session);
    const user = await get(session, id);
    await session.db.deleteFrom('users').where('id', '=', id).execute();
    await requireAdminLeft(session, user);
  }),
};
