import { expect, onTestFinished, test } from 'vitest';
import { startCrawler } from './support/crawler.ts';
import { FORUM_LAYOUTS } from './support/forum-layouts.ts';
import { startForum } from './support/forum-site.ts';
import { testStore } from './support/store.ts';

test.for(FORUM_LAYOUTS)(
  'every post of a forum of $name is stored once, and a late reply costs a few requests',
  async (layout) => {
    const forum = await startForum(layout, 50);
    onTestFinished(forum.close);
    const crawler = await startCrawler(await testStore());
    const texts = async () => (await crawler.documents()).map(({ text }) => text).sort();

    const source = await crawler.collect(forum.index);
    expect(await texts()).toEqual(forum.texts());
    expect(source.kind).toBe('forum');
    expect(forum.precision()).toBeGreaterThanOrEqual(0.95);
    expect(new Set((await crawler.documents()).map(({ thread }) => thread)).size).toBe(50);

    // The oldest thread of three pages, far down its board.
    const old = forum.threads.find(({ posts }) => posts.length === 12)!;
    forum.reply(old);
    forum.visits.length = 0;
    expect((await crawler.collect(forum.index)).lastRun?.tallies.stored).toBe(1);
    expect(forum.visits.flatMap(({ page }) => (page?.startsWith('thread') ? page : []))).toEqual([
      `thread ${old.id} 3`,
    ]);
    expect(forum.visits.length).toBeLessThanOrEqual(10);

    // One author says the same three times, and the thread grows a page.
    for (let i = 0; i < 3; i++)
      forum.reply(old, layout.lang === 'zh' ? '顶一下，还没人回复' : 'Bumping this again.', old.posts[0]!.author);
    await crawler.collect(forum.index);
    await crawler.reprocess();
    expect(await texts()).toEqual(forum.texts());
    if (layout.name !== 'tables') return;
    const own = (await crawler.documents()).filter(({ title }) => title === old.title);
    expect(own.map(({ replies }) => replies)).toEqual(Array(16).fill(15));
  },
);

test('a thread given as a source goes on from its last page', async () => {
  const forum = await startForum(FORUM_LAYOUTS[0]!, 3);
  onTestFinished(forum.close);
  const crawler = await startCrawler(await testStore());
  const thread = forum.threads[2]!;
  await crawler.collect(forum.url('/thread-103-1-1.html'));
  forum.reply(thread);
  await crawler.collect(forum.url('/thread-103-1-1.html'));
  expect((await crawler.documents()).map(({ text }) => text)).toEqual(thread.posts.map(({ text }) => text));
});

test.for(FORUM_LAYOUTS.slice(0, 2))(
  'a sub-board that only its parent shows is collected, in a forum of $name',
  async (layout) => {
    const forum = await startForum(layout, 20, true);
    onTestFinished(forum.close);
    const crawler = await startCrawler(await testStore());
    const texts = async () => (await crawler.documents()).map(({ text }) => text).sort();
    await crawler.collect(forum.index);
    expect(await texts()).toEqual(forum.texts());

    forum.reply(forum.threads.find(({ board }) => board === 4)!);
    await crawler.collect(forum.index);
    expect(await texts()).toEqual(forum.texts());
  },
);
