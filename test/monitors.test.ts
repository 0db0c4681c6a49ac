import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { formatInstant } from '../src/text/zone.ts';
import { freshCaifeng } from './support/caifeng.ts';
import { jsonLines } from './support/cli.ts';
import { articleHtml, newsArticle, startNewsSite } from './support/news-site.ts';

test('a monitor is filled from history in silence, and alerts on what is published next', async () => {
  const site = await startNewsSite(8);
  const { run } = freshCaifeng();
  await run('crawl', site.list);
  expect(await run('monitor', 'add', '望川', '--rival', '云栖=云栖 OR 白鹭')).toMatchObject({ code: 0, stdout: '1\n' });
  expect(jsonLines((await run('monitor', 'list', '--json')).stdout)).toMatchObject([
    { name: '望川', matches: 2, rivals: [{ name: '云栖', query: '云栖 OR 白鹭' }] },
  ]);
  expect(await run('monitor', 'edit', '望川', '--query', '(望川')).toMatchObject({ code: 2 });

  site.publish(1);
  const fresh = {
    ...newsArticle(9),
    title: '望川大桥发生坍塌事故，造成三人受伤',
    published: formatInstant('Asia/Shanghai', Date.now()),
    text: '今天上午，望川大桥引桥突然坍塌，造成三人受伤，多辆汽车被困，交通一度中断。\n附近居民曾多次投诉望川大桥存在安全隐患，有关部门已经介入调查，事故原因尚不清楚。',
  };
  site.pages.set(fresh.path, iconv.encode(articleHtml(fresh), 'gbk'));
  await run('crawl', site.list);
  expect(jsonLines((await run('alerts', '--json', '--acknowledge')).stdout)).toMatchObject([
    { kind: 'negative', document: { title: fresh.title, url: site.url(fresh.path) } },
  ]);
  expect((await run('alerts', '--open')).stdout).toBe('');
  expect((await run('search', '--monitor', '望川', '--count')).stdout).toBe('3\n');
});
