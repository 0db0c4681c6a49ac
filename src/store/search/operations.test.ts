import { expect, test } from 'vitest';
import { addDocuments } from '../../../test/support/documents.ts';
import { describeStores } from '../../../test/support/store.ts';
import type { Selection } from '../../domain/selection.ts';
import { MAX_MASKS, MAX_NESTING, MAX_TERMS } from '../../query/limits.ts';
import type { Store } from '../index.ts';

const timezone = 'Asia/Shanghai';

async function idsOf(store: Store, query: string, more: Partial<Selection> = {}) {
  return (await store.search.scan({ query, timezone, ...more })).items.map(({ id }) => id);
}

describeStores('search', (open) => {
  test('lists the newest first, with highlights in the original characters', async () => {
    const store = await open();
    await addDocuments(store, [
      { title: '小米發佈新車', text: '昨日，小米 SU7 上市。', published: '2024-03-05T10:00:00+08:00' },
      { title: 'Cars', text: '小米也造车', published: '2024-03-06T10:00:00+08:00' },
      { title: '大米', text: '小，米' },
    ]);
    const { items, cursor } = await store.search.list({ query: '小米 (发布 OR 造車) | 小米su7', timezone });
    expect(cursor).toBeUndefined();
    expect(items.map(({ document }) => document.id)).toEqual([2, 1]);
    expect(items[1]).toMatchObject({
      titleHighlights: [
        { start: 0, end: 2 },
        { start: 2, end: 4 },
      ],
      snippet: { text: '昨日，小米 SU7 上市。', highlights: [{ start: 3, end: 9 }] },
    });
  });

  test('follows a revision', async () => {
    const store = await open();
    await addDocuments(store, [{ key: 'a', text: 'three injured' }]);
    await addDocuments(store, [{ key: 'a', text: 'four injured' }]);
    expect([await idsOf(store, 'three'), await idsOf(store, 'four injured')]).toEqual([[], [1]]);
  });

  test('counts by period in a zone, with undated and date-only documents apart', async () => {
    const store = await open();
    const times = ['2024-02-29T16:30:00Z', '2024-02-29T15:59:59Z', '2024-03-01', undefined, '1965-06-01T00:10:00Z'];
    await addDocuments(
      store,
      times.map((published) => ({ text: 'x', published, site: 'a.cn' })),
    );
    const [months, hours, weeks] = await store.search.tally({ timezone }, [['month', 'site'], ['hour'], ['week']]);
    const table = (tally: typeof months) => tally!.rows.map(({ values, count }) => [...values, count].join());
    expect(table(months)).toEqual(['1965-06,a.cn,1', '2024-02,a.cn,1', '2024-03,a.cn,2']);
    expect(table(hours)).toEqual(['1965-06-01T08,1', '2024-02-29T23,1', '2024-03-01T00,1']);
    expect(table(weeks)).toEqual(['1965-05-31,1', '2024-02-26,3']);
    expect([months, hours]).toMatchObject([
      { total: 5, undated: 1, dateOnly: 0 },
      { total: 5, undated: 1, dateOnly: 1 },
    ]);

    const west = { timezone: 'America/Los_Angeles' };
    expect(table((await store.search.tally(west, [['day']]))[0])).toEqual([
      '1965-05-31,1',
      '2024-02-29,2',
      '2024-03-01,1',
    ]);
    expect(await idsOf(store, 'after:2024-03-01 before:2024-03-02', west)).toEqual([3]);
  });

  test("a facet's counts ignore its own filter", async () => {
    const store = await open();
    await addDocuments(store, [
      { text: 'x', site: 'a.cn', lang: 'zh' },
      { text: 'x', site: 'b.cn', lang: 'en' },
      { text: 'x', site: 'b.cn' },
      { text: 'y', site: 'c.cn' },
    ]);
    expect(await store.search.facets({ query: 'x', site: ['b.cn'], timezone }, ['site', 'lang'])).toEqual({
      site: [
        { value: 'b.cn', count: 2 },
        { value: 'a.cn', count: 1 },
      ],
      lang: [{ value: 'en', count: 1 }],
    });
  });

  test('ranks a title above repeated mentions, and those above a passing one', async () => {
    const store = await open();
    const filler = 'Other news follows. '.repeat(40);
    await addDocuments(store, [
      { title: 'Recall widens', text: filler },
      { title: 'Cars', text: `A recall, and a second recall. ${filler}` },
      { title: 'Markets', text: `${filler} One recall.` },
    ]);
    const { items } = await store.search.list({ query: 'recall', timezone }, { order: 'relevance' });
    expect(items.map(({ document }) => document.id)).toEqual([1, 2, 3]);
  });

  test('answers the largest queries that the limits allow', async () => {
    const store = await open();
    await addDocuments(store, [{ text: '小米 w1', site: 'w1.cn' }, { text: '小米粥7' }]);
    const many = (write: (n: number) => string, count = MAX_TERMS) => Array.from({ length: count }, (_, n) => write(n));
    const nested = (level: string) => `${level.repeat(MAX_NESTING - 1)}w1 NEAR/3 小米${')'.repeat(MAX_NESTING - 1)}`;
    const masks = many((n) => `小米粥${n}`, MAX_MASKS);
    for (const query of [
      many((n) => `w${n}`).join('|'),
      many((n) => `site:w${n}.cn`).join('|'),
      many((n) => `w${n} site:w${n}.cn`, MAX_TERMS / 2).join('|'),
      many(() => '小米').join(' '),
      nested('x | 小米 -y ('),
      `${'x | 小米 -('.repeat(MAX_NESTING / 2)}w1${')'.repeat(MAX_NESTING / 2)}`,
    ]) {
      expect(await idsOf(store, query, { masks })).toEqual([1]);
    }
  });

  test('refuses a mistake, an unknown zone and a foreign cursor', async () => {
    const store = await open();
    await expect(store.search.count({ query: 'a (b', timezone })).rejects.toMatchObject({
      data: { kind: 'invalid', details: { start: 2, end: 3 } },
    });
    await expect(store.search.count({ timezone: 'Mars' })).rejects.toThrow('no time zone named Mars');
    await expect(store.search.list({ timezone }, { cursor: 'oldest_1_1' })).rejects.toThrow('does not belong');
  });
});
