import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { freshCaifeng } from './support/caifeng.ts';
import { articleHtml, startNewsSite } from './support/news-site.ts';

test('a source is added, edited, paused and removed from the command line', async () => {
  const caifeng = freshCaifeng();
  const url = 'https://news.example/world';
  expect(
    (
      await caifeng.run(
        'source',
        'add',
        url,
        '--tier',
        '2',
        '--interval',
        '2h',
        '--exclude',
        '/video/',
        '--max-pages',
        '9',
      )
    ).stdout,
  ).toBe('1\n');
  expect(await caifeng.run('source', 'edit', '1', '--include', '(')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('include.0'),
  });
  await caifeng.run('source', 'edit', url, '--cron', '0 8 * * *', '--unset', 'max-pages');
  await caifeng.run('source', 'pause', '1');
  const listed = JSON.parse((await caifeng.run('source', 'list', '--json')).stdout);
  expect(listed).toMatchObject({ url, tier: 2, health: { state: 'paused' } });
  expect(listed.options).toEqual({ cron: '0 8 * * *', exclude: ['/video/'] });
  await caifeng.run('source', 'remove', '1');
  expect((await caifeng.run('source', 'list')).stdout).toBe('');
});

test('--encoding mends pages that could not be read, and a paused host is named', async () => {
  const site = await startNewsSite(5);
  const undeclared = site.articles[0]!;
  site.pages.set(undeclared.path, iconv.encode(articleHtml(undeclared).replace(/<meta[^>]+>/, ''), 'gbk'));
  const caifeng = freshCaifeng();
  expect((await caifeng.run('crawl', site.list)).stderr).toContain('4 stored, 1 unreadable');
  expect((await caifeng.run('crawl', '--encoding', 'gbk', site.list)).stderr).toContain('1 stored');

  site.pages.set('/news/', { status: 429, headers: { 'retry-after': '600' } });
  await caifeng.run('crawl', site.list);
  site.requests.length = 0;
  expect(await caifeng.run('crawl', site.list)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/asked for a pause.*\n.*retry, due at/),
  });
  expect(site.requests).toEqual([]);
});
