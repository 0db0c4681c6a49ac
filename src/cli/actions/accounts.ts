import { randomBytes } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { checkUserName } from '../../api/accounts/names.ts';
import { hashPassword } from '../../api/accounts/passwords.ts';
import { issueToken, type TokenRequest } from '../../api/accounts/tokens.ts';
import type { User, UserRole } from '../../domain/account.ts';
import { Problem } from '../../domain/problem.ts';
import type { Store } from '../../store/index.ts';
import { printRow } from '../rows.ts';
import { say } from '../terminal.ts';

interface PasswordOptions {
  passwordStdin?: boolean;
}

async function userNamed(store: Store, name: string): Promise<User> {
  const account = await store.users.named(name);
  if (account) return account.user;
  throw new Problem('not-found', {
    en: `There is no user named ${name}: \`caifeng user list\` shows who there is.`,
    zh: `没有名为 ${name} 的用户，可用 \`caifeng user list\` 查看现有用户。`,
  });
}

/** A password that was made up here is printed, once it has been saved. */
async function withPassword(options: PasswordOptions, save: (passwordHash: string) => Promise<User>): Promise<void> {
  const password = options.passwordStdin
    ? (await text(process.stdin)).replace(/[\r\n]+$/, '')
    : randomBytes(10).toString('hex');
  await save(await hashPassword(password));
  if (!options.passwordStdin) printRow(password);
}

export async function addUser(
  store: Store,
  typed: string,
  options: PasswordOptions & { role: UserRole },
): Promise<void> {
  const name = checkUserName(typed);
  const { role } = options;
  await withPassword(options, (passwordHash) => store.users.add({ name, role, passwordHash }));
  say({ en: `Added ${name} as ${role}.`, zh: `已添加用户 ${name}，角色为 ${role}。` });
}

export async function resetPassword(store: Store, typed: string, options: PasswordOptions): Promise<void> {
  const { id, name } = await userNamed(store, typed);
  await withPassword(options, (passwordHash) => store.users.update(id, { passwordHash }));
  say({
    en: `${name} has a new password, and is signed out everywhere; their API tokens still work.`,
    zh: `已重置 ${name} 的密码并退出其所有登录；其 API 令牌仍然有效。`,
  });
}

export async function listUsers(store: Store): Promise<void> {
  for (const { name, role } of await store.users.list()) printRow(name, role);
}

export async function createToken(store: Store, userName: string, request: TokenRequest): Promise<void> {
  const { id, role, secret } = await issueToken(store, await userNamed(store, userName), request);
  printRow(secret);
  say({
    en: `Token ${id} has the ${role} role. Keep it now: it cannot be shown again.`,
    zh: `令牌 ${id} 的角色为 ${role}。请立即保存，之后无法再次查看。`,
  });
}

export async function listTokens(store: Store): Promise<void> {
  for (const { id, userName, role, name } of await store.credentials.list({ kind: 'token' })) {
    printRow(id, userName, role, name);
  }
}

export async function revokeToken(store: Store, id: number): Promise<void> {
  await store.credentials.revoke('token', id);
  say({ en: `Token ${id} is revoked.`, zh: `已吊销令牌 ${id}。` });
}
