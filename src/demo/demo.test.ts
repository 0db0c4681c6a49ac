import { inflateSync } from 'node:zlib';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { extract } from '../extract/index.ts';
import { createClient } from '../net/client.ts';
import { parseRobots } from '../net/robots.ts';
import { startDemo } from './index.ts';
import { writeArticles } from './newsroom.ts';
import { DISCLAIMER, OUTLETS, SECTIONS } from './outlets.ts';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from './picture.ts';
import { FORUM, writeThreads } from './threads.ts';

const START = Date.parse('2026-03-10T06:00:00Z');
const MINUTE_MS = 60_000;

let clock = START;
const demo = await startDemo({ now: () => clock });
const client = createClient({ allowNetwork: demo.allowNetwork, env: {} });
const articles = writeArticles(START);
const { port } = new URL(demo.sources[0]!.url);

beforeEach(() => {
  clock = START;
});
afterAll(() => Promise.all([client.close(), demo.close()]));

const urlOf = (host: string, path: string) => `http://${host}:${port}${path}`;

async function read(url: string) {
  const { body, headers } = await client.request(url);
  return extract({ bytes: body, url, contentType: headers['content-type'], fetchedAt: clock }).reading;
}

test('has weeks of history, with every article at an address of its own', () => {
  const past = articles.filter(({ time }) => time < START);
  expect(past.length).toBeGreaterThan(150);
  expect(new Set(past.map(({ stamp }) => stamp.day)).size).toBeGreaterThanOrEqual(28);
  expect(new Set(articles.map(({ outlet, path }) => outlet.host + path)).size).toBe(articles.length);
  expect(new Set(articles.map(({ section }) => section))).toEqual(new Set(Object.keys(SECTIONS)));
  expect(articles.filter(({ outlet, credit }) => outlet.language !== credit.language)).toEqual([]);
});

test.each(Object.values(OUTLETS))('$host gives each article its exact title, time and text', async (outlet) => {
  for (const article of articles.filter((a) => a.outlet === outlet && a.time < START).slice(0, 5)) {
    expect(await read(urlOf(outlet.host, article.path))).toMatchObject({
      kind: 'article',
      title: article.title,
      published: article.stamp.iso,
      text: article.paragraphs.join('\n'),
    });
  }
});

test('every source leads somewhere, and says that it is invented', async () => {
  for (const { url } of demo.sources) {
    const robots = parseRobots(url, (await client.request(new URL('/robots.txt', url).href)).body);
    expect([robots.allows(url), robots.allows(new URL('/search.php', url).href)]).toEqual([true, false]);
    expect((await client.request(url)).status).toBe(200);
    const { body, headers } = await client.request(new URL('/', url).href);
    const front = new TextDecoder(/utf-8/i.test(headers['content-type']!) ? 'utf-8' : 'gbk').decode(body);
    expect(front.includes(DISCLAIMER.zh) || front.includes(DISCLAIMER.en)).toBe(true);
  }
});

test('a story breaks within the first minute, on several sites and on the forum', async () => {
  const breaking = articles.filter(({ time }) => time > START && time <= START + MINUTE_MS);
  expect(new Set(breaking.map(({ outlet }) => outlet)).size).toBeGreaterThanOrEqual(5);
  const thread = writeThreads(START).find(({ posts }) => posts[0]!.time > START)!;
  const urls = breaking.map(({ outlet, path }) => urlOf(outlet.host, path));
  urls.push(urlOf(FORUM.host, `/thread-${thread.id}-1-1.html`));
  const statuses = async () => new Set(await Promise.all(urls.map(async (url) => (await client.request(url)).status)));
  expect(await statuses()).toEqual(new Set([404]));
  clock += MINUTE_MS;
  expect(await statuses()).toEqual(new Set([200]));
});

test('a feed answers 304 until it has news', async () => {
  const url = urlOf(OUTLETS.wire!.host, '/feed.xml');
  const headers = { 'if-none-match': (await client.request(url)).headers.etag! };
  expect((await client.request(url, { headers })).status).toBe(304);
  clock += MINUTE_MS;
  expect((await client.request(url, { headers })).status).toBe(200);
});

test('a picture holds a whole image', async () => {
  const png = Buffer.from((await client.request(urlOf(OUTLETS.daily!.host, '/images/3.png'))).body);
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(inflateSync(png.subarray(png.indexOf('IDAT') + 4))).toHaveLength((PICTURE_WIDTH + 1) * PICTURE_HEIGHT);
});
