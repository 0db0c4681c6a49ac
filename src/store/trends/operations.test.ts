import { expect, test } from 'vitest';
import { addDocuments } from '../../../test/support/documents.ts';
import { describeStores } from '../../../test/support/store.ts';
import { DAY_MS, MINUTE_MS } from '../../text/zone.ts';

const NOW = Date.parse('2024-03-12T12:00:00+08:00');
const timezone = 'Asia/Shanghai';

const at = (time: number, count = 1, text = 'recall') =>
  Array.from({ length: count }, () => ({
    text,
    published: new Date(time).toISOString().replace('.000', ''),
    fetchedAt: time,
  }));

describeStores('trends, topics and words', (open) => {
  test('counts go by publication, with undated documents apart and bare dates off the hours', async () => {
    const store = await open();
    await addDocuments(store, [
      ...at(NOW - 20 * DAY_MS, 1, 'other'),
      ...[1, 2, 3, 4, 5, 6, 7].flatMap((day) => at(NOW - day * DAY_MS - 10 * MINUTE_MS, 2)),
      ...at(NOW - 10 * MINUTE_MS, 12),
      { text: 'recall', published: '2024-03-12', fetchedAt: NOW },
      { text: 'recall', fetchedAt: NOW },
    ]);
    const selection = { query: 'recall', timezone };
    const trend = await store.trends.of(selection, NOW);
    expect(trend).toMatchObject({ attention: 13, hot: true, growth: 10, focus: true, undated: 1 });
    expect(trend.lastHour).toMatchObject({
      actual: { documents: 12 },
      usual: { documents: expect.closeTo(2) },
      burst: true,
    });
    expect(await store.trends.today(selection, NOW)).toMatchObject({ total: { documents: 13 }, undated: 1 });
    const hours = await store.trends.hours({ ...selection, to: NOW });
    expect(hours.map(({ burst }) => burst)).toEqual([...Array(23).fill(false), true]);
    expect(await store.samples.newest({ query: 'other', timezone }, 5, 3)).toEqual([{ id: 1, text: 'oth' }]);

    await store.trends.setThresholds({ hot: 14, burstRatio: 7 });
    expect(await store.trends.of(selection, NOW)).toMatchObject({
      hot: false,
      focus: true,
      lastHour: { burst: false },
    });
    await expect(store.trends.of({ monitor: 9, timezone })).rejects.toThrow('no such monitor');
  });

  test('a rejected word is not found again, and a frozen dictionary stays', async () => {
    const store = await open();
    const found = ['星澜', '珩沐'].map((word) => ({ word, documents: 5, cohesion: 10, variety: 2 }));
    expect(await store.dictionary.addFound(found)).toEqual(found);
    await store.dictionary.decide(['珩沐'], 'rejected');
    expect(await store.dictionary.addFound(found)).toEqual([]);
    expect(await store.dictionary.inUse()).toEqual(['星澜']);
    expect(await store.dictionary.list({ containing: '沐' })).toMatchObject([{ status: 'rejected', documents: 5 }]);
    await store.analysis.setFrozen(true);
    await expect(store.dictionary.decide(['翎禾'], 'added')).rejects.toThrow('frozen');
  });

  test('a topic changes method, refreshes only from its own samples, and stays while it is in use', async () => {
    const store = await open();
    const { id } = await store.topics.add({ name: 'Cars', keywords: ['car'], threshold: 0.6 });
    await expect(store.topics.add({ name: 'cars', keywords: ['x'] })).rejects.toThrow('already');
    await expect(store.topics.add({ name: 'Empty' })).rejects.toThrow('either keywords or sample');
    await expect(store.topics.add({ name: 'Marks', keywords: ['!!'] })).rejects.toThrow('a letter or a digit');
    await expect(store.topics.update(id, { name: ' ' })).rejects.toThrow('needs a name');
    const anchor: [string, number][] = [['engin', 1]];
    const topic = await store.topics.update(id, { learnt: { anchor, threshold: 0.1, samples: ['One'] } });
    expect(topic).toMatchObject({ method: 'vector', keywords: [], threshold: 0.1 });
    await store.topics.refresh(id, anchor, { vector: [['motor', 1]], documents: 5, at: 1 });
    await store.topics.refresh(id, [['stale', 1]], { vector: [['stale', 1]], documents: 5, at: 2 });
    expect((await store.topics.get(id)).vector).toEqual([['motor', 1]]);
    expect((await store.topics.update(id, { refresh: false })).vector).toEqual(anchor);

    const monitor = await store.monitors.add({ name: 'Jaguar', query: 'jaguar', topic: id });
    await expect(store.topics.remove(id)).rejects.toThrow('Jaguar uses this topic');
    await store.monitors.update(monitor.id, { topic: null });
    await store.topics.remove(id);
    expect(await store.topics.list()).toEqual([]);
  });
});
