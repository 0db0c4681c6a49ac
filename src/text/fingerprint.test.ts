import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { words } from '../../test/support/events.ts';
import { fingerprint, overlap } from './fingerprint.ts';

const print = (list: string[]) => fingerprint(list.join(' '))!;

test('spacing, punctuation and script change nothing', () => {
  const text =
    '临澜市地铁四号线今天上午开通，全长三十二公里，过江只需六分钟。首班车坐满了前来体验的市民，运营方预计每天客流将超过三十万人次。';
  const copy = text.replaceAll('，', ' ,\n').replace('地铁', '地鐵');
  expect(fingerprint(copy)).toEqual(fingerprint(text));
  expect(fingerprint(text)).toHaveLength(48);
});

test('a short or repetitive text has none', () => {
  expect(fingerprint('支持楼主，感谢分享，学习了！')).toBeUndefined();
  expect(fingerprint('哈哈'.repeat(200))).toBeUndefined();
});

test('a part lies within the whole, and nothing of a stranger does', async () => {
  await fc.assert(
    fc.property(fc.nat(1e4), fc.nat(100), (seed, from) => {
      const whole = words(seed, 200);
      const [ofPart, ofWhole] = overlap(print(whole.slice(from, from + 100)), print(whole));
      expect(ofPart).toBe(1);
      expect(ofWhole).toBeGreaterThan(0.2);
      expect(ofWhole).toBeLessThan(0.8);
      expect(overlap(print(words(seed + 1, 200)), print(whole))).toEqual([0, 0]);
    }),
  );
});
