import type { User } from '../../domain/account.ts';
import { Problem } from '../../domain/problem.ts';
import { read, type Session, write } from '../engine/session.ts';
import { addUser, hasAdmin, lockUsers, type NewUser } from './users.ts';

async function check(session: Session, digest: string): Promise<void> {
  if (await hasAdmin(session)) {
    throw new Problem('conflict', {
      en: 'The admin account exists already: sign in instead.',
      zh: '管理员账号已创建，请直接登录。',
    });
  }
  if (await session.db.selectFrom('setup_links').selectAll().where('digest', '=', digest).executeTakeFirst()) return;
  throw new Problem('invalid', {
    en: 'This setup link is not valid: open the whole link that Caifeng printed when it started.',
    zh: '该初始化链接无效，请打开采风启动时显示的完整链接。',
  });
}

export const setup = {
  needed: read(async (session): Promise<boolean> => !(await hasAdmin(session))),
  check: read(check),

  /** Admits a link if there is no admin yet. Those that other processes printed stay good. */
  offer: write(async (session, digest: string): Promise<boolean> => {
    if (await hasAdmin(session)) return false;
    await session.db.insertInto('setup_links').values({ digest }).execute();
    return true;
  }),

  /** Creates the first admin. Of several who try at once, one succeeds. */
  complete: write(async (session, digest: string, admin: Omit<NewUser, 'role'>): Promise<User> => {
    await lockUsers(session);
    await check(session, digest);
    await session.db.deleteFrom('setup_links').execute();
    return addUser(session, { ...admin, role: 'admin' });
  }),
};
