import { expect, test } from 'vitest';
import { addDocuments } from '../../../test/support/documents.ts';
import { describeStores } from '../../../test/support/store.ts';
import type { ModelFacts } from '../../domain/model.ts';
import type { Store } from '../index.ts';

const facts: ModelFacts = { task: 'category', labels: ['a', 'b'], examples: 2, scores: { accuracy: 1, macroF1: 1 } };
const file = Uint8Array.of(1, 2, 3);

async function addSource(store: Store, category: string) {
  const url = 'https://a.example/';
  return (await store.sources.add([{ key: url, url, kind: 'site', options: { category } }]))[0]!.id;
}

describeStores('labels', (open) => {
  test("a correction outranks a source's category, until it is taken back", async () => {
    const store = await open();
    await expect(addSource(store, 'sprots')).rejects.toThrow('no category "sprots"');
    const [id = 0] = await addDocuments(store, [{ text: 'x', sourceId: await addSource(store, '体育') }]);
    const pinned = async () => (await store.labels.pinned([id])).get(id);
    await store.labels.correct(id, { subcategory: 'stocks', sentiment: 'negative' }, 'UTC');
    expect(await pinned()).toEqual({ category: 'finance', subcategory: 'stocks', sentiment: 'negative' });
    await expect(store.labels.correct(id, { category: 'tech', subcategory: 'stocks' }, 'UTC')).rejects.toThrow(
      'in tech',
    );
    await store.labels.correct(id, { category: null }, 'UTC');
    expect(await pinned()).toEqual({ category: 'sports', sentiment: 'negative' });
  });

  test('an adapted model brings its base, and nothing changes while frozen', async () => {
    const store = await open();
    const base = await store.models.add({ origin: 'installed', facts, file });
    await store.models.add({ origin: 'adapted', baseId: base.id, facts, file: Uint8Array.of(4) });
    const { installed, adapted } = (await store.labels.setup()).category!;
    expect([...installed!, ...adapted!]).toEqual([1, 2, 3, 4]);
    await expect(store.models.remove(base.id)).rejects.toThrow('in use');
    await store.analysis.setFrozen(true);
    await expect(store.models.use('category', null)).rejects.toThrow('frozen');
    await expect(store.models.startRound('category')).rejects.toThrow('frozen');
    await store.analysis.setFrozen(false);
    await store.models.use('category', null);
    await store.models.remove(base.id);
    expect((await store.models.status('category')).models).toEqual([]);
  });

  test('five corrections start one round, which reads them', async () => {
    const store = await open();
    const ids = await addDocuments(
      store,
      [...'abcdef'].map((text) => ({ text })),
    );
    const rounds = async () => {
      await store.models.startDueRounds(Date.now());
      return (await store.jobs.list(10)).map(({ input }) => input);
    };
    expect(await rounds()).toEqual([]);
    for (const id of ids.slice(1)) await store.labels.correct(id, { sentiment: 'positive' }, 'UTC');
    await rounds();
    expect(await rounds()).toEqual([{ task: 'sentiment' }]);
    const { lessons } = (await store.models.loadRound('sentiment')).input;
    expect(lessons.map(({ corrected }) => corrected?.label)).toEqual([undefined, ...Array(5).fill('positive')]);
  });
});
