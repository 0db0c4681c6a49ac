import { expect, test } from 'vitest';
import { startApi } from '../../../test/support/api.ts';
import { describeStores } from '../../../test/support/store.ts';
import { addSources, collectNow } from '../../crawl/sources.ts';
import type { Store } from '../../store/index.ts';

const error = { en: 'Broken', zh: '出错' };

/** Pages that were fetched, and then could not be read. */
async function failPages(store: Store, count: number) {
  const sources = await addSources(
    store,
    Array.from({ length: count }, (_, n) => ({ url: `https://site${n}.example/` })),
  );
  await collectNow(
    store,
    sources.map(({ id }) => id),
  );
  await store.workers.beat({
    id: 'worker',
    machine: 'test',
    pid: 1,
    roles: ['fetch'],
    startedAt: 0,
    done: { fetch: count },
  });
  for (const { host, token, targets } of (await store.frontier.claim('worker', count, 1)).leases) {
    const page = { url: targets[0]!.url, fetchedAt: 1, body: new Uint8Array([1]) };
    await store.frontier.report(
      [{ host, token, target: targets[0]!, result: { type: 'page', digest: host, page } }],
      [],
    );
  }
  for (const task of await store.tasks.claim('worker', 'extract', count)) await store.tasks.fail(task, error);
}

describeStores('operations', (open) => {
  test('dead letters are counted, paged and retried', async () => {
    const api = await startApi({ store: await open() });
    const admin = await api.as('admin');
    await failPages(api.store, 3);
    const { queues, workers } = await admin.call('GET /operations');
    expect(queues).toContainEqual({ queue: 'extract', waiting: 0, running: 0, dead: 3 });
    expect(workers).toMatchObject([{ id: 'worker', done: { fetch: 3 } }]);

    const first = await admin.call('GET /dead-letters', { query: { limit: 2 } });
    const last = await admin.call('GET /dead-letters', { query: { limit: 2, cursor: first.cursor } });
    expect([...first.items, ...last.items]).toMatchObject([3, 2, 1].map((id) => ({ id, error })));
    expect(last.cursor).toBeUndefined();

    for (const [ids, retried] of [
      [[], 0],
      [[2], 1],
      [undefined, 2],
    ] as [number[] | undefined, number][]) {
      expect(await admin.call('POST /dead-letters/retry', { body: { ids } })).toEqual({ retried });
    }
    expect((await admin.call('GET /dead-letters')).items).toEqual([]);
  });
});
