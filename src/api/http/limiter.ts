import { Problem } from '../../domain/problem.ts';

/** Bounds memory. The key that has been quiet longest is forgotten first. */
const MAX_KEYS = 50_000;

export interface Limiter {
  /** Spends one of a key's turns, or throws. Returns a function that gives the turn back. */
  take(key: string): () => void;
}

function tooMany(waitMs: number): Problem {
  const retryAfter = Math.ceil(waitMs / 1000);
  const message = { en: `Too many tries: wait ${retryAfter} s.`, zh: `尝试过于频繁，请等待 ${retryAfter} 秒。` };
  return new Problem('rate-limited', message, { details: { retryAfter } });
}

/** A token bucket for each key, kept as the one time at which it will be full again. */
export function createLimiter({ burst, refillMs }: { burst: number; refillMs: number }): Limiter {
  const fullAt = new Map<string, number>();
  return {
    take(key) {
      const now = Date.now();
      const next = Math.max(fullAt.get(key) ?? 0, now) + refillMs;
      const waitMs = next - now - burst * refillMs;
      if (waitMs > 0) throw tooMany(waitMs);
      fullAt.delete(key);
      fullAt.set(key, next);
      if (fullAt.size > MAX_KEYS) fullAt.delete(fullAt.keys().next().value as string);
      return () => fullAt.set(key, (fullAt.get(key) ?? 0) - refillMs);
    },
  };
}
