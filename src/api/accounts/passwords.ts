import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { PASSWORD_LENGTH } from '../../domain/account.ts';
import { Problem } from '../../domain/problem.ts';

/** scrypt's N, r and p: a setting from OWASP's password storage guide that needs only 32 MiB. */
const COST = [2 ** 15, 8, 3];
const KEY_BYTES = 32;

/** Stands in for the hash of a user who does not exist, so that the time of a refusal tells nothing. */
const DECOY = ['scrypt', ...COST, '', Buffer.alloc(KEY_BYTES).toString('base64url')].join('$');

function derive(password: string, salt: string, [N = 0, r = 0, p]: number[]): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // A Chinese input method may type the same letters in full width.
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, { N, r, p, maxmem: 256 * N * r }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

/** Refuses a password that is too short or too long. The hash names its own cost, so that the cost can rise. */
export async function hashPassword(password: string): Promise<string> {
  const { min, max } = PASSWORD_LENGTH;
  if (password.length < min || password.length > max) {
    const message = {
      en: `A password needs ${min} to ${max} characters.`,
      zh: `密码长度须为 ${min} 至 ${max} 个字符。`,
    };
    throw new Problem('invalid', message, { details: { field: 'password' } });
  }
  const salt = randomBytes(16).toString('base64url');
  return ['scrypt', ...COST, salt, (await derive(password, salt, COST)).toString('base64url')].join('$');
}

export async function verifyPassword(password: string, hash = DECOY): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  return timingSafeEqual(await derive(password, salt, [N, r, p].map(Number)), Buffer.from(key, 'base64url'));
}
