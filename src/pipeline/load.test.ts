import { expect, test } from 'vitest';
import { createLoad } from './load.ts';

test('follows the share of time that the threads are at work', () => {
  let time = 0;
  const load = createLoad(2, () => time);
  expect(load.share()).toBe(1);
  time += 10_000;
  expect(load.share()).toBeLessThan(0.01);
  for (let turn = 0; turn < 100; turn++) {
    load.change(1);
    time += 100;
    load.change(-1);
    time += 100;
  }
  expect(load.share()).toBeCloseTo(0.25, 1);
});
