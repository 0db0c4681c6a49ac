import { nameKey, type User } from '../../domain/account.ts';
import type { Store } from '../../store/index.ts';
import { createLimiter } from '../http/limiter.ts';
import { verifyPassword } from './passwords.ts';
import { digestOf } from './secrets.ts';

/** Gives the account if the password is its own, and throws when there were too many wrong guesses. */
export type PasswordCheck = (attempt: {
  name: string;
  password: string;
  address: string;
}) => Promise<{ user: User; passwordHash: string } | undefined>;

export function createPasswordCheck(store: Store): PasswordCheck {
  // The tightest limit binds one address only, so that a stranger's guesses do not lock the owner out.
  const byPair = createLimiter({ burst: 5, refillMs: 60_000 });
  const byAddress = createLimiter({ burst: 30, refillMs: 10_000 });
  const byName = createLimiter({ burst: 50, refillMs: 10_000 });

  return async ({ name, password, address }) => {
    const who = digestOf(nameKey(name));
    // Paid before the slow hash, so that guesses sent at once all count.
    const refunds = [byPair.take(`${address} ${who}`), byAddress.take(address), byName.take(who)];
    const account = await store.users.named(name);
    if (!(await verifyPassword(password, account?.passwordHash))) return undefined;
    for (const refund of refunds) refund();
    return account;
  };
}
