import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withStore } from '../src/cli/with-store.ts';
import { freshCaifeng } from './support/caifeng.ts';
import { tempFolder } from './support/folder.ts';
import { startNewsSite } from './support/news-site.ts';

test('reprocess applies new rules without fetching, keeps corrections, and reports a rule that matches nothing', async () => {
  const site = await startNewsSite(12);
  const caifeng = freshCaifeng();
  const { settings } = caifeng;
  await caifeng.run('crawl', site.list);
  await withStore(settings, async (store) => {
    await store.documents.edit(1, { title: '更正后的标题' }, 'UTC');
    const rules = { title: { selector: '.info' }, author: { selector: '.footer' }, section: { selector: '.absent' } };
    await store.sources.update(1, { options: { rules: { article: rules } } });
  });

  site.requests.length = 0;
  expect(await caifeng.run('reprocess', site.list)).toMatchObject({ code: 0, stderr: 'Read 14 pages again.\n' });
  expect(site.requests).toEqual([]);
  const documents = await caifeng.documents();
  expect(documents).toHaveLength(12);
  for (const { id, title, author } of documents) {
    expect(title).toMatch(id === 1 ? /^更正后的标题$/ : /^2024年/);
    expect(author).toContain('版权所有');
  }
  expect((await caifeng.run('search', '--count', '更正后')).stdout).toBe('1\n');
  expect((await withStore(settings, (store) => store.sources.get(1))).lastRun?.failedRules).toEqual([
    'article.section',
  ]);
});

test("reprocess leaves a deleted source's documents as its rules read them", async () => {
  const site = await startNewsSite(2);
  const caifeng = freshCaifeng();
  const rules = join(tempFolder(), 'rules.json');
  writeFileSync(rules, JSON.stringify({ article: { author: { selector: '.footer' } } }));
  await caifeng.run('crawl', site.list, '--rules', rules);
  const before = await caifeng.documents();
  expect(before[0]?.author).toContain('版权所有');
  await withStore(caifeng.settings, (store) => store.sources.remove(1));

  expect((await caifeng.run('reprocess')).code).toBe(0);
  expect(await caifeng.documents()).toEqual(before);
});
