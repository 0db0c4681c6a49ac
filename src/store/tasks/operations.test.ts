import { expect, test } from 'vitest';
import { describeStores } from '../../../test/support/store.ts';
import type { Store } from '../index.ts';

const ERROR = { en: 'Broken', zh: '出错' };
const beat = (store: Store, id: string) =>
  store.workers.beat({ id, machine: 'test', pid: 1, roles: [], startedAt: 0, done: {} });

/** Fetches one page as a crawler would, which queues it for reading. */
async function fetchOnePage(store: Store) {
  const url = 'http://example.test/';
  const [source] = await store.sources.add([{ key: url, url }]);
  const seed = { key: url, url, host: 'example.test', depth: 0, rank: 0 };
  await store.runs.begin([{ sourceId: source!.id, seeds: [seed], budget: 10 }]);
  const [lease] = (await store.frontier.claim('fetcher', 1, 1)).leases;
  const result = { type: 'page', digest: 'a', page: { url, fetchedAt: 1, body: new Uint8Array([1]) } } as const;
  await store.frontier.report([{ host: lease!.host, token: lease!.token, target: lease!.targets[0]!, result }], []);
}

const harvestOf = (text: string) => ({
  documents: [{ kind: 'article' as const, key: text, digest: text, text, index: { title: '', text, acronyms: '' } }],
  links: [],
  drops: {},
});

describeStores('tasks', (open) => {
  test('a task goes to one worker at a time', async () => {
    const store = await open();
    await fetchOnePage(store);
    const claims = await Promise.all(['a', 'b', 'c'].map((worker) => store.tasks.claim(worker, 'extract', 10)));
    expect(claims.flat()).toHaveLength(1);
  });

  test('the results of a worker that lost its lease are ignored', async () => {
    const store = await open();
    await fetchOnePage(store);
    await Promise.all([beat(store, 'frozen'), beat(store, 'awake')]);
    const [stale] = await store.tasks.claim('frozen', 'extract', 1);
    await store.workers.remove(['frozen']);
    const [fresh] = await store.tasks.claim('awake', 'extract', 1);
    await store.pages.finish([{ task: stale!, fetchedAt: 1, harvest: harvestOf('stale') }]);
    await store.pages.finish([{ task: fresh!, fetchedAt: 1, harvest: harvestOf('fresh') }]);
    expect((await store.documents.load([1, 2])).map(({ text }) => text)).toEqual(['fresh']);
  });

  test('a failed task waits for its retry, dies, and can be revived', async () => {
    const store = await open();
    await fetchOnePage(store);
    await store.tasks.fail((await store.tasks.claim('a', 'extract', 1))[0]!, ERROR, Date.now() - 1);
    const [second] = await store.tasks.claim('a', 'extract', 1);
    expect(second!.attempts).toBe(1);
    await store.tasks.fail(second!, ERROR);
    expect(await store.tasks.claim('a', 'extract', 1)).toEqual([]);
    expect(await store.tasks.deadLetters(10)).toMatchObject([{ queue: 'extract', attempts: 2, error: ERROR }]);
    expect(await store.runs.drained(Date.now())).toHaveLength(1);

    expect(await store.tasks.revive()).toBe(1);
    await store.tasks.fail((await store.tasks.claim('a', 'extract', 1))[0]!, ERROR, Date.now() + 60_000);
    expect(await store.tasks.claim('a', 'extract', 1)).toEqual([]);
    expect(await store.tasks.depths()).toContainEqual({ queue: 'extract', waiting: 1, running: 0, dead: 0 });
  });

  test('a duty passes on when its holder is gone', async () => {
    const store = await open();
    await Promise.all([beat(store, 'a'), beat(store, 'b')]);
    expect(await store.workers.holdDuty('a', 'schedule')).toBe(true);
    expect(await store.workers.holdDuty('b', 'schedule')).toBe(false);
    await store.workers.remove(['a']);
    expect(await store.workers.holdDuty('b', 'schedule')).toBe(true);
  });
});
