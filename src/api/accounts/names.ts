import { MAX_USER_NAME_LENGTH } from '../../domain/account.ts';
import { Problem } from '../../domain/problem.ts';

/** Invisible characters are refused, since they would let one name pass for another. */
export function checkUserName(typed: string): string {
  const name = typed.trim();
  if (name && name.length <= MAX_USER_NAME_LENGTH && !/\p{C}/u.test(name)) return name;
  const message = {
    en: `A user name needs 1 to ${MAX_USER_NAME_LENGTH} visible characters.`,
    zh: `用户名须为 1 至 ${MAX_USER_NAME_LENGTH} 个可见字符。`,
  };
  throw new Problem('invalid', message, { details: { field: 'name' } });
}
