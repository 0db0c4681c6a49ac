import { expect, test } from 'vitest';
import { faultRun, KILLS, type Phase } from './index.ts';

test.for(Object.keys(KILLS) as Phase[])('kills during %s lose nothing and double nothing', async (phase, { skip }) => {
  const tally = await faultRun(phase, 2);
  if (!tally) skip('It needs PostgreSQL.');
  expect(tally).toMatchObject({ kills: 2, differing: 0 });
});
