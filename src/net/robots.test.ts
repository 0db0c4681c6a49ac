import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, test } from 'vitest';
import { LOOPBACK, startSite } from '../../test/support/site.ts';
import { createClient } from './client.ts';
import { fetchRobots, parseRobots } from './robots.ts';

const SITE = 'https://news.test';
const allows = (content: string | Uint8Array, path: string) => parseRobots(SITE, content).allows(SITE + path);

test.each([
  ['our own group alone counts', 'User-agent: *\nDisallow: /\nUser-agent: CAIFENG\nDisallow: /b', '/a', true],
  ['the longest rule wins', 'User-agent: *\nAllow: /a\nDisallow: /a/*.htm$', '/a/b.htm', false],
  ['an escape in the address', 'User-agent: *\nDisallow: /~joe', '/%7ejoe', false],
  ['an escape in the rule', 'User-agent: *\nDisallow: /%62az', '/baz', false],
  ['a reserved escape stays one', 'User-agent: *\nDisallow: /a/b', '/a%2Fb', true],
  ['a Chinese path', 'User-agent: *\nDisallow: /新闻', '/新闻/1', false],
  ['a byte order mark', '\uFEFFUser-agent: *\rDisallow: /', '/a', false],
  ['a sitemap within a group', 'User-agent: caifeng\nSitemap: /s\nUser-agent: b\nDisallow: /', '/a', false],
  ['the file itself', 'User-agent: *\nDisallow: /', '/robots.txt', true],
  ['a web page in its place', '<html><body>Not found</body></html>', '/a', true],
])('%s', (_name, content, path, allowed) => expect(allows(content, path)).toBe(allowed));

test('a rule in GBK bars the address with the same bytes', () => {
  expect(allows(Buffer.from('User-agent: *\nDisallow: /\xd0\xc2', 'latin1'), '/%d0%c2/1')).toBe(false);
});

test('reads 500 KiB, and no half of a rule at the limit', () => {
  const head = `User-agent: *\n#${'x'.repeat(512 * 1024 - 40)}\nDisallow: /a\n`;
  const content = `${head}Disallow: /b`;
  expect(content.slice(head.length, 512 * 1024)).toBe('Disallow: /');
  expect([allows(content, '/a'), allows(content, '/c')]).toEqual([false, true]);
});

test('gives the delay and the sitemaps', () => {
  const robots = parseRobots(
    SITE,
    'Sitemap: /a.xml # all\nUser-agent: *\nCrawl-delay: 1.5\nSITEMAP: ftp://news.test/b',
  );
  expect(robots).toMatchObject({ crawlDelayMs: 1500, sitemaps: [`${SITE}/a.xml`] });
  expect(parseRobots(SITE, 'User-agent: *\nCrawl-delay: -1').crawlDelayMs).toBeUndefined();
});

describe('fetching', async () => {
  const site = await startSite({ '/moved': { headers: { 'content-encoding': 'gzip' }, body: gzipSync('rules') } });
  const client = createClient({ allowNetwork: LOOPBACK, env: {} });
  afterAll(() => Promise.all([client.close(), site.close()]));
  const unreachable = { data: { kind: 'unavailable' } };

  test.each([
    [{ status: 301, headers: { location: '/moved' } }, { text: 'rules' }],
    [{ status: 301, headers: { location: '/robots.txt' } }, { text: '' }],
    [{ status: 403, body: 'no' }, { text: '' }],
    [{ status: 500 }, { unreachable }],
    [
      { status: 429, headers: { 'retry-after': '9' } },
      { unreachable, retryAfterMs: 9000 },
    ],
  ])('%j', async (reply, result) => {
    site.pages.set('/robots.txt', reply);
    expect(await fetchRobots(client, site.origin)).toMatchObject(result);
  });

  test('a broken connection bars the site', async () => {
    site.pages.set('/robots.txt', (_request, response) => void response.destroy());
    expect(await fetchRobots(client, site.origin)).toMatchObject({ unreachable });
  });
});
