import { expect, test } from 'vitest';
import { addDocuments, type Draft } from '../../../test/support/documents.ts';
import { report, words } from '../../../test/support/events.ts';
import { describeStores } from '../../../test/support/store.ts';
import { profileOf } from '../../analyze/stories/profile.ts';
import { assignStories } from '../../pipeline/work/stories.ts';
import { segmentDocument } from '../../text/segment.ts';
import type { Store } from '../index.ts';

const ALL = { timezone: 'UTC' };

/** Does all but the commit, from what the store holds: each call is a restart. */
async function prepare(store: Store, worker = 'one') {
  const waiting = await store.tasks.claim(worker, 'classify', 500);
  const documents = await store.documents.load(waiting.map(({ ref }) => ref));
  const profiles = documents.map((document) => profileOf(segmentDocument(document), document.text));
  await store.analysis.finish(waiting.map((task, at) => ({ task, analysis: { profile: profiles[at] } })));
  const tasks = await store.tasks.claim(worker, 'cluster', 500);
  const { newcomers, frozen, changes } = await store.stories.loadBatch(tasks);
  const assignment = assignStories(newcomers, frozen, changes);
  return { assignment, commit: () => store.stories.commit(worker, tasks, assignment) };
}

async function add(store: Store, drafts: Draft[]) {
  const ids = await addDocuments(store, drafts);
  expect(await (await prepare(store)).commit()).toBe(true);
  return ids as [number, number, number, number, ...number[]];
}

const read = async (store: Store, field: 'story' | 'reprintOf', ids: number[]) =>
  (await store.documents.load(ids)).map((document) => document[field]);

describeStores('stories', (open) => {
  test('ids outlast restarts, replies follow their thread, and stories are listed and told', async () => {
    const store = await open();
    const thread = { kind: 'post', thread: 'https://bbs.test/1' } as const;
    const ids = await add(store, [
      report(1, 1),
      report(2, 1),
      { ...report(1, 2), ...thread },
      { ...report(2, 5), ...thread },
    ]);
    ids.push(...(await add(store, [report(1, 3), { text: 'me too', ...thread }, report(3, 11)])));
    expect(await read(store, 'story', ids)).toEqual([1, 2, 1, 1, 1, 1, 3]);

    const page = await store.stories.list(ALL, { order: 'largest', limit: 2 });
    expect(page).toMatchObject({ total: 3, items: [{ id: 1, documents: 5, sites: 4 }, { id: 3 }] });
    expect((await store.stories.list(ALL, { order: 'largest', cursor: page.cursor })).items).toMatchObject([{ id: 2 }]);
    const found = await store.stories.list({ ...ALL, query: 'site:outlet3.test' });
    expect(found.items).toMatchObject([{ id: 1, documents: 1 }]);

    const story = await store.stories.view(1, ALL);
    expect(story).toMatchObject({
      headline: expect.stringContaining(words(1, 4).join(' ')),
      earliest: { id: ids[0] },
      timeline: { total: 5, undated: 1 },
    });
    expect(words(1, 12)).toEqual(expect.arrayContaining(story.keywords.slice(0, 4)));
    expect(story.summary.length).toBeGreaterThan(0);
    for (const { text, document } of story.summary)
      expect((await store.documents.get(document.id)).text).toContain(text);
    expect(await store.stories.keywords(ids[0])).toContainEqual({ word: words(1, 1)[0], count: 4 });
  });

  test('the earliest copy is the original, whenever it comes, and the path shows who took it from whom', async () => {
    const store = await open();
    const { text, title } = report(1, 1);
    const copy = (site: string, hour: number, more: Draft = {}) => ({
      site: `${site}.test`,
      title,
      text,
      published: `2024-03-05T${hour}:00:00Z`,
      ...more,
    });
    const renamed = { title: `Shock: ${title}` };
    const [b, c] = await add(store, [copy('bee', 12, renamed), copy('cee', 13, renamed)]);
    expect(await read(store, 'reprintOf', [b, c])).toEqual([undefined, b]);
    const [a, d] = await add(store, [copy('ay', 10), copy('dee', 14, { source: 'Cee' })]);
    expect(await read(store, 'reprintOf', [a, b, c, d])).toEqual([undefined, a, a, a]);
    expect((await store.stories.spread(c)).copies).toMatchObject([
      { id: a },
      { id: b, parent: a, evidence: { basis: 'time', lagMs: 7_200_000, overlap: 1 } },
      { id: c, parent: b, evidence: { basis: 'headline' } },
      { id: d, parent: c, evidence: { basis: 'credit', credit: 'Cee' } },
    ]);

    await store.documents.edit(d, { published: '2024-03-04' }, 'UTC');
    await add(store, []);
    expect(await read(store, 'reprintOf', [a, b, c, d])).toEqual([d, d, d, undefined]);
    await store.documents.edit(d, { title: null, text: report(9, 1).text }, 'UTC');
    await add(store, []);
    expect(await read(store, 'reprintOf', [a, b, c, d])).toEqual([undefined, a, a, undefined]);
    expect(await read(store, 'story', [a, d])).toEqual([1, 2]);
  });

  test('an edited document is analysed again, and not counted twice', async () => {
    const store = await open();
    const [first, , lone] = await add(store, [report(1, 1), report(1, 2), report(2, 1)]);
    await store.documents.edit(first, { title: 'zebra zebra' }, 'UTC');
    await store.documents.edit(lone, { title: report(1, 3).title, text: report(1, 3).text }, 'UTC');
    const { assignment, commit } = await prepare(store);
    expect(assignment.frequencies.data).toHaveLength(0);
    expect(assignment.changed).toMatchObject([{ id: 1, size: 3 }]);
    await commit();
    expect((await store.documents.get(first)).keywords).toContain('zebra');
    expect(await store.stories.view(2, ALL)).toMatchObject({ id: 1, documents: 3 });
  });

  test("a user's merge and move stick, and old ids redirect", async () => {
    const store = await open();
    const [, , stray] = await add(store, [report(1, 1), report(2, 1), report(1, 2), report(3, 1)]);
    await store.stories.merge(2, [3]);
    expect(await store.stories.merge(1, [3])).toBe(1);
    expect(await store.stories.briefs([3])).toMatchObject([{ id: 1 }]);
    expect(await store.search.count({ ...ALL, story: [3] })).toBe(4);
    await expect(store.stories.merge(1, [99])).rejects.toThrow('no such story');

    const own = await store.stories.move(stray);
    await store.documents.edit(stray, { text: report(1, 7).text }, 'UTC');
    const filler = Array.from({ length: 30 }, (_, at) => report(100 + at, 1));
    const [follower] = await add(store, [report(3, 2), ...filler]);
    expect(await read(store, 'story', [stray, follower])).toEqual([own, 1]);
  });

  test('a worker that lost the duty, or missed a change, commits nothing', async () => {
    const store = await open();
    await add(store, [report(1, 1), report(2, 1)]);
    const [id] = (await addDocuments(store, [report(1, 2)])) as [number];
    const stale = await prepare(store);
    await store.stories.merge(2, [1]);
    expect(await stale.commit()).toBe(false);

    const frozen = await prepare(store);
    await store.workers.remove(['one']);
    expect(await store.workers.holdDuty('two', 'cluster')).toBe(true);
    const heir = await prepare(store, 'two');
    expect(await frozen.commit()).toBe(false);
    expect(await read(store, 'story', [id])).toEqual([undefined]);
    expect(await heir.commit()).toBe(true);
    await store.workers.remove(['two']);
    expect(await frozen.commit()).toBe(false);
    expect(await store.stories.view(1, ALL)).toMatchObject({ id: 2, documents: 3 });
  });
});
