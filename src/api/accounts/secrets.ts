import { createHash, randomBytes } from 'node:crypto';

/** What the store keeps of a secret. 256 random bits cannot be guessed, so a quick hash is enough. */
export function digestOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

export function newSecret(prefix = ''): { secret: string; digest: string } {
  const secret = prefix + randomBytes(32).toString('hex');
  return { secret, digest: digestOf(secret) };
}
