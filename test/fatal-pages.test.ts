import { expect, test } from 'vitest';
import { withStore } from '../src/cli/with-store.ts';
import { freshCaifeng } from './support/caifeng.ts';
import { startNewsSite } from './support/news-site.ts';

const NODE_OPTIONS = `--import ${new URL('fixtures/fatal-pages.mjs', import.meta.url).href}`;

test('a page that hangs or crashes its thread is set aside, and the rest go on', async () => {
  const site = await startNewsSite(20);
  const [hangs, crashes] = [site.articles[4]!.path, site.articles[12]!.path];
  site.pages.set(hangs, '<p>Never read</p><!--hang-->').set(crashes, '<p>Never read</p><!--crash-->');
  const caifeng = freshCaifeng({ NODE_OPTIONS, CAIFENG_THREADS: '2' });

  const { code, stderr } = await caifeng.run('crawl', site.list);
  expect({ code, stderr }).toMatchObject({ code: 0, stderr: expect.stringContaining('18 stored') });
  expect(stderr).toContain('2 unreadable');
  expect((await caifeng.documents()).filter(({ analyzedAt }) => analyzedAt)).toHaveLength(18);
  expect(await withStore(caifeng.settings, (store) => store.tasks.deadLetters(1))).toEqual([]);
});
