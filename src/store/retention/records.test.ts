import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { addDocuments } from '../../../test/support/documents.ts';
import { tempFolder } from '../../../test/support/folder.ts';
import { describeStores } from '../../../test/support/store.ts';
import { DAY_MS } from '../../text/zone.ts';
import { STORE_FILE } from '../engine/embedded.ts';
import { openStore, type Store } from '../index.ts';

const why = { en: 'why', zh: '原因' };

async function pruneAfter(store: Store, days: number) {
  let more = true;
  while (more) more = await store.retention.prune(Date.now() + days * DAY_MS);
}

describeStores('old records', (open) => {
  test('what is known of an unused host goes after a week, and a booked turn stays', async () => {
    const store = await open();
    await store.robots.put('https://a.example', { text: '', fetchedAt: Date.now() });
    await store.frontier.bookTurns([{ host: 'a.example', delayMs: DAY_MS }]);
    await store.frontier.bookTurns([{ host: 'b.example', delayMs: 30 * DAY_MS }]);
    await pruneAfter(store, 6);
    expect(await store.robots.get('https://a.example')).toBeDefined();
    await pruneAfter(store, 9);
    expect(await store.robots.get('https://a.example')).toBeUndefined();
    expect((await store.frontier.bookTurns([{ host: 'a.example', delayMs: 0 }]))[0]).toBeLessThanOrEqual(Date.now());
    expect((await store.frontier.bookTurns([{ host: 'b.example', delayMs: 0 }]))[0]).toBeGreaterThan(Date.now());
  });

  test('a finished job and its upload go after 90 days, and its file at once', async () => {
    const store = await open();
    const importId = await store.imports.begin('rows.csv');
    await store.uploads.addPart(importId, 0, new Uint8Array(1));
    await store.uploads.start({ importId, options: {} }, 1);
    const running = await store.jobs.start('reprocess', {});
    await pruneAfter(store, 100);
    expect(await store.uploads.part(importId, 0)).toBeDefined();
    await store.jobs.fail((await store.uploads.get(importId)).jobId, why);
    await pruneAfter(store, 89);
    expect(await store.uploads.part(importId, 0)).toBeUndefined();
    expect(await store.uploads.list(10)).toHaveLength(1);
    await pruneAfter(store, 91);
    await expect(store.imports.report(importId)).rejects.toThrow();
    expect(await store.jobs.list(10)).toMatchObject([{ id: running }]);
  });

  test("an alert's delivery lasts as long as the alert, and a message that was never sent stays", async () => {
    const store = await open();
    const { id } = await store.channels.add({ kind: 'wecom', url: 'https://chat.example/?key=1' });
    const monitor = await store.monitors.add({ name: 'm', query: 'm', channelIds: [id] });
    await store.alerts.raise([{ monitorId: monitor.id, kind: 'burst', severity: 'critical', level: 1, reason: why }]);
    await store.deliveries.post([id], { title: why, lines: [] });
    for (let turn = 0; turn < 2; turn++) {
      const task = (await store.tasks.claim('worker', 'deliver', 1))[0]!;
      const taken = (await store.deliveries.take(task, 'UTC', Date.now()))!;
      await store.deliveries.finish(task, taken, { sent: true }, Date.now());
    }
    await store.deliveries.post([id], { title: why, lines: [] });
    await pruneAfter(store, 400);
    expect(await store.deliveries.list({}, 10)).toMatchObject([{ state: 'waiting' }, { alertId: 1, state: 'sent' }]);
    await store.retention.set({ documents: 365 });
    await pruneAfter(store, 400);
    expect(await store.deliveries.list({}, 10)).toMatchObject([{ state: 'waiting' }]);
  });

  test('a dead letter goes once its document has expired', async () => {
    const store = await open();
    const ids = await addDocuments(store, [{ fetchedAt: 1 }, {}]);
    for (const task of await store.tasks.claim('worker', 'classify', 2)) await store.tasks.fail(task, why);
    await store.retention.set({ documents: 30 });
    await store.retention.expire();
    await pruneAfter(store, 0);
    expect(await store.tasks.deadLetters(10)).toMatchObject([{ ref: ids[1] }]);
  });
});

test('an empty story goes with its alert keys, unless it is still active or leads to one that stands', async () => {
  const data = tempFolder();
  const store = await openStore({ data });
  const db = new Database(join(data, STORE_FILE));
  onTestFinished(() => db.close() && store.close());
  await addDocuments(store, [{}]);
  await store.monitors.add({ name: 'm', query: 'm' });
  db.exec(`insert into stories (id, merged_into) values (1, null), (2, 1), (3, null), (4, 5), (5, null);
    insert into centroids values (3, 0, '', '');
    update documents set story = 5;
    insert into alert_keys select 1, 'match', id, 1, 0, 0, 0 from stories where merged_into is null`);
  await pruneAfter(store, 0);
  expect(db.prepare('select id from stories order by 1').pluck().all()).toEqual([3, 4, 5]);
  expect(db.prepare('select subject from alert_keys order by 1').pluck().all()).toEqual([3, 5]);
});
