import { expect, test } from 'vitest';
import { openDesk } from '../../../test/support/desk.ts';
import { describeStores } from '../../../test/support/store.ts';
import { HOUR_MS, MINUTE_MS } from '../../text/zone.ts';

describeStores('the delay from fetch to analysis', (open) => {
  test('counts the documents that were fetched since a time, once they are analysed', async () => {
    const store = await open();
    const desk = await openDesk(store);
    const now = Date.now();
    await desk.arrive([10, 20, 30, 90].map((age) => ({ text: `Note ${age}`, fetchedAt: now - age * MINUTE_MS })));
    expect(await store.activity.delay(now - HOUR_MS)).toBeUndefined();

    await desk.settle();
    const { documents, medianMs = 0, p95Ms = 0 } = (await store.activity.delay(now - HOUR_MS)) ?? {};
    expect([documents, Math.floor(medianMs / MINUTE_MS), Math.floor(p95Ms / MINUTE_MS)]).toEqual([3, 20, 30]);
  });
});
