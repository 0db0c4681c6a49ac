import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, onTestFinished, test } from 'vitest';
import { DEFAULTS } from '../src/domain/settings.ts';
import { startPipeline } from '../src/pipeline/pipeline.ts';
import { startApi } from './support/api.ts';
import { freshCaifeng } from './support/caifeng.ts';
import { addDocuments } from './support/documents.ts';
import { tempFolder } from './support/folder.ts';
import { newsArticle } from './support/news-site.ts';
import { startSite } from './support/site.ts';
import { articleOn } from './support/subjects.ts';
import { topicalWeb } from './support/topical-web.ts';

const settings = { ...DEFAULTS, data: '', allowNetwork: ['127.0.0.0/8'], timezone: 'Asia/Shanghai', delay: 0 };

async function serveWeb(size: number) {
  const web = topicalWeb(Array.from({ length: size }, (_, n) => articleOn(n % 10, n)));
  const site = await startSite(web.pages);
  onTestFinished(site.close);
  return {
    web,
    site,
    score: () =>
      web.score(
        site.requests.map(({ path }) => path),
        '0',
      ),
  };
}

test('pruning triples the harvest rate, and off-topic pages are dropped and counted', async () => {
  const { web, site, score } = await serveWeb(1000);
  const caifeng = freshCaifeng();
  const samples = [500, 510, 520, 530, 540].flatMap((n) => ['--url', site.url(`/news/${100_000 + n}.html`)]);
  expect((await caifeng.run('topic', 'add', 'First', ...samples)).stdout).toMatch(/^1\tFirst\tvector/);
  site.requests.length = 0;

  const { stderr } = await caifeng.run(
    'crawl',
    site.url('/'),
    '--topic',
    '1',
    '--prune',
    '--max-depth',
    '50',
    '--max-pages',
    '200',
  );
  const { pages, harvest, recall } = score();
  expect(harvest).toBeGreaterThan(3 * web.score(web.breadthFirst.slice(0, pages), '0').harvest);
  expect(recall).toBeGreaterThan(0.6);
  const kept = Math.round(pages * harvest);
  expect(stderr).toContain(`${kept} stored`);
  expect(stderr).toContain(`${pages - kept} off topic`);
  expect((await caifeng.run('stats', '--by', 'Month, site')).stdout).toBe(
    `\ufeff"month","site","documents"\r\n"2024-03","127.0.0.1",${kept}\r\n`,
  );
  expect((await caifeng.run('stats', '--by', 'colour')).code).toBe(2);
}, 90_000);

test('following reaches every page, and what was off the topic comes when the focus is taken away', async () => {
  const { web, site, score } = await serveWeb(60);
  const caifeng = freshCaifeng();
  await caifeng.run('topic', 'add', 'None', '--keywords', 'absent，缺席');
  const { stderr } = await caifeng.run('crawl', site.url('/'), '--topic', '1');
  expect(score().pages).toBe(web.breadthFirst.length);
  expect(stderr).toContain('0 stored');
  await caifeng.run('source', 'edit', '1', '--unset', 'topic');
  expect((await caifeng.run('crawl', site.url('/'))).stderr).toContain(`${web.breadthFirst.length} stored`);

  // Reading the archive again under a focus takes away nothing that is stored.
  await caifeng.run('source', 'edit', '1', '--topic', '1');
  await caifeng.run('reprocess');
  expect(await caifeng.documents()).toHaveLength(web.breadthFirst.length);
}, 90_000);

test('a word list in GBK is refused until its encoding is named', async () => {
  const caifeng = freshCaifeng();
  const file = join(tempFolder(), 'words.csv');
  writeFileSync(file, iconv.encode('词语,词频\r\n星澜汽车,3\r\n', 'gbk'));
  expect((await caifeng.run('dictionary', 'import', file)).stderr).toContain('--encoding');
  await caifeng.run('dictionary', 'import', file, '--encoding', 'gbk');
  expect((await caifeng.run('dictionary', 'list')).stdout).toBe('星澜汽车\tadded\t\n');
}, 60_000);

test("a running pipeline takes up new words and a monitor's topic, and the screens get their figures", async () => {
  const api = await startApi();
  const { store } = api;
  const admin = await api.as('admin');
  const pipeline = await startPipeline({
    store,
    settings,
    scheduled: false,
    warn: (error) => expect.unreachable(String(error)),
  });
  onTestFinished(pipeline.stop);
  const published = `${new Date(Date.now() - 60_000).toISOString().slice(0, 19)}Z`;
  const analysed = async (drafts: { title: string; text: string }[]) => {
    const ids = await addDocuments(
      store,
      drafts.map(({ title, text }) => ({ title, text, published })),
    );
    await pipeline.drained(AbortSignal.timeout(30_000));
    return ids;
  };
  const keywordsOfNew = async (n: number) => {
    const [id] = await analysed([{ title: '绿色山河发布新品', text: `绿色山河今天发布第${n}款新品。` }]);
    return (await admin.call('GET /documents/{id}', { params: { id: id! }, query: {} })).document.keywords;
  };
  expect(await keywordsOfNew(1)).not.toContain('绿色山河');
  await admin.call('PUT /dictionary', { body: { words: ['綠色山河'], status: 'added' } });
  expect(await keywordsOfNew(2)).toContain('绿色山河');
  await admin.call('PUT /dictionary', { body: { words: ['绿色山河'], status: 'rejected' } });
  expect(await keywordsOfNew(3)).not.toContain('绿色山河');
  expect((await admin.call('GET /dictionary', { query: {} })).counts).toEqual({ found: 0, added: 0, rejected: 1 });

  const articles = Array.from({ length: 24 }, (_, n) => articleOn(n % 2, n));
  const ids = await analysed(articles.map(({ title, text }) => ({ title, text: `${text} Jaguar.` })));
  const samples = [{ documentId: ids[0]! }, { documentId: ids[2]! }, { text: articleOn(0, 99).text }];
  const topic = await admin.call('POST /topics', { body: { name: 'First', samples } });
  const monitor = await admin.call('POST /monitors', { body: { name: 'Jaguar', query: 'jaguar', topic: topic.id } });
  await analysed([0, 1].map((subject) => ({ ...articleOn(subject, 50), title: 'Jaguar' })));
  const query = { monitor: monitor.id };
  expect(await admin.call('GET /trends', { query })).toMatchObject({ attention: 13, hot: true });
  expect((await admin.call('GET /trends/today', { query })).soFar.burst).toBe(false);
  expect((await admin.call('GET /trends/keywords', { query })).read).toBe(13);
  expect((await admin.call('GET /trends/stories', { query: { query: '新品' } })).hot[0]?.headline).toBe(
    '绿色山河发布新品',
  );
  const { spots } = await admin.call('GET /trends/hot-spots', { query: {} });
  const spot = spots.find(({ label }) => label === '绿色山河发布新品');
  expect(spot?.documentIds.toSorted()).toEqual([1, 2, 3]);
  expect((await admin.call('GET /trends/titles', { query: { id: [3, 1] } })).items.map(({ id }) => id)).toEqual([3, 1]);
  const params = { id: topic.id };
  const { items } = await admin.call('GET /topics/{id}/preview', { params, query: {} });
  expect(items.filter(({ onTopic }) => onTopic)).toHaveLength(13);
  expect((await admin.call('POST /topics/{id}/refresh', { params })).refreshed?.documents).toBeGreaterThan(4);
}, 90_000);

test("a first crawl's backlog has attention, and is no rise and no burst", async () => {
  const minutesAgo = (n: number) => `${new Date(Date.now() - n * 60_000).toISOString().slice(0, 19)}Z`;
  const site = await startSite();
  onTestFinished(site.close);
  const items = Array.from({ length: 20 }, (_, n) => {
    const { path, ...article } = newsArticle(n + 1);
    const html = `<html><head><meta property="article:published_time" content="${minutesAgo(n + 2)}"></head>`;
    site.pages.set(path, `${html}<body><h1>${article.title}</h1><p>${article.text}</p></body></html>`);
    return `<item><link>${site.url(path)}</link></item>`;
  });
  site.pages.set('/feed', `<?xml version="1.0"?><rss version="2.0"><channel>${items.join('')}</channel></rss>`);
  const caifeng = freshCaifeng();
  await caifeng.run('crawl', site.url('/feed'));
  const trend = JSON.parse((await caifeng.run('trends')).stdout);
  expect(trend).toMatchObject({ attention: 20, growth: 0, lastHour: { burst: false }, stories: { rising: [] } });
}, 60_000);
