import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createLimiter, type Limiter } from './limiter.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function passes(limiter: Limiter, key: string) {
  try {
    return Boolean(limiter.take(key));
  } catch {
    return false;
  }
}

test('it agrees with a bucket of turns that refills steadily', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 5 }), fc.array(fc.nat(250), { maxLength: 40 }), (burst, pauses) => {
      const limiter = createLimiter({ burst, refillMs: 100 });
      let creditMs = burst * 100;
      for (const pause of pauses) {
        vi.advanceTimersByTime(pause);
        creditMs = Math.min(burst * 100, creditMs + pause);
        expect(passes(limiter, 'key')).toBe(creditMs >= 100);
        if (creditMs >= 100) creditMs -= 100;
      }
    }),
  );
});

test('keys are apart, and a turn can be given back', () => {
  const limiter = createLimiter({ burst: 1, refillMs: 60_000 });
  const refund = limiter.take('a');
  expect(() => limiter.take('a')).toThrow('wait 60 s');
  expect(passes(limiter, 'b')).toBe(true);
  refund();
  expect(passes(limiter, 'a')).toBe(true);
});
