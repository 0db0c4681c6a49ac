import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_FEED_BYTES } from '../../domain/limits.ts';
import { Problem } from '../../domain/problem.ts';
import type { FeedReading } from '../../domain/reading.ts';
import { type ExtractOptions, extract } from '../index.ts';
import { readFeed } from './index.ts';

const fetchedAt = Date.parse('2025-06-18T04:00:00Z');
const url = 'https://harbour.example/feeds/all';
const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

function read(content: string | Uint8Array, options?: ExtractOptions) {
  const { reading, hints } = extract({ bytes: Buffer.from(content), url, fetchedAt }, options);
  return { kind: reading.kind, entries: (reading as FeedReading).entries, hints };
}

const rss = (item: string) => `<rss><channel><item>${item}</item></channel></rss>`;

describe('RSS', () => {
  const clean = fixture('clean.rss.xml');

  it('gives entries and their details', () => {
    const { entries, hints } = read(clean);
    expect(entries).toEqual([
      { url: 'https://qinghe.example/news?id=1&copy=2', title: '渡口新桥通车', published: '2024-03-05T14:30:00+08:00' },
      {
        url: 'https://qinghe.example/news/2.html#top',
        title: '春茶 & 新米上市',
        published: '2024-03-04T09:00:00+08:00',
      },
    ]);
    expect(hints).toEqual({
      title: '青禾日报',
      feedFormat: 'rss',
      entries: [
        { author: '林小禾', text: '新桥今天通车。\n过河只要三分钟。', image: 'https://qinghe.example/bridge.jpg' },
        {},
      ],
    });
  });

  it.each<[string, string | Uint8Array]>([
    ['a bare ampersand', clean.replaceAll('&amp;', '&')],
    ['double escapes', clean.replaceAll('&amp;', '&amp;amp;')],
    ['control characters', clean.replace('渡口', '渡\u0008\u0000口').replace('春茶', '春\u001b茶')],
    ['a PHP warning first', `<br />\n<b>Warning</b>: Undefined index in <b>feed.php</b><br />\n${clean}`],
    ['a script last', `${clean}<script src="/count.js"></script>`],
    [
      'a stylesheet and a DTD',
      clean.replace('<rss', '<?xml-stylesheet href="a"?><!DOCTYPE rss [<!ENTITY a "b">]><rss'),
    ],
    ['no zones', clean.replaceAll(' +0800', '')],
    ['CST for China', clean.replaceAll('+0800', 'CST')],
    ['Chinese day and month names', clean.replace('Tue, 05 Mar', '星期二, 05 三月')],
    ['undeclared prefixes', clean.replace(/ xmlns:\w+="[^"]+"/g, '')],
    ['other prefixes', clean.replace(/\bdc(?=[:=])/g, 'ns1').replace(/\bcontent(?=[:=])/g, 'ns2')],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['gzip', gzipSync(clean)],
  ])('reads the same with %s', (_, variant) => {
    expect(read(variant)).toEqual(read(clean));
  });

  it.each([
    ['gb2312', 'd0c2c7c5', '新桥'],
    ['Big5', 'b773bef4', '新橋'],
  ])('decodes %s, even when junk precedes the declaration', (encoding, hex, title) => {
    const title1 = Buffer.from(hex, 'hex').toString('latin1');
    const xml = `\n<b>Notice</b>\n<?xml version="1.0" encoding="${encoding}"?>${rss(`<title>${title1}</title><link>/1</link>`)}`;
    expect(read(Buffer.from(xml, 'latin1')).entries[0]?.title).toBe(title);
  });

  it('mends what is ill-formed, and drops what is no link', () => {
    const { entries, hints } = read(fixture('unescaped-markup.rss.xml'), { timezone: 'Europe/Berlin' });
    expect(entries).toEqual([
      {
        url: 'https://harbour.example/fish',
        title: 'Fish & chips <3 at 1 < 2',
        published: '2024-03-05T14:30:00+01:00',
      },
      { url: 'https://harbour.example/open', title: 'Title left open' },
      { url: 'https://www.harbour.example/a?b=1&c=2', title: 'Vec<T> and </item> in "quotes"' },
    ]);
    expect(hints.entries?.[1]?.author).toBe('The harbour desk');
  });

  it('drops a time after the fetch', () => {
    expect(read(rss('<link>/1</link><pubDate>2031-01-01</pubDate>')).entries[0]?.published).toBeUndefined();
  });

  it('resolves against the site when the address is unknown, and otherwise asks for it', () => {
    const relative = clean.replace('https://qinghe.example/news/2', '/news/2');
    expect(readFeed(relative, { fetchedAt })?.reading).toEqual(readFeed(clean, { fetchedAt })?.reading);
    expect(() => readFeed(rss('<link>/1</link>'), { fetchedAt })).toThrow(/relative links, such as "\/1"/);
  });
});

describe('other formats', () => {
  it('reads Atom under any prefix, with nested bases', () => {
    const { entries, hints } = read(fixture('nested-base.atom.xml'));
    expect(entries).toEqual([
      {
        url: 'https://harbour.example/blog/2024/tides',
        title: 'Tides turn & boats wait',
        published: '2024-03-05T08:00:00-05:00',
      },
      { url: 'https://harbour.example/empty', title: 'Why <b></b> is empty', published: '2024-03-01T00:00:00Z' },
    ]);
    expect(hints.entries?.[0]).toEqual({
      author: 'The harbour desk',
      text: 'Low < high.\nBoats wait.',
      image: 'https://harbour.example/blog/2024/tide.jpg',
      updated: '2024-03-06T08:00:00Z',
    });
  });

  it('reads RDF, whose items stand beside the channel', () => {
    const { entries, hints } = read(`<rdf:RDF><channel><title>Notes</title></channel>
      <item rdf:about="https://harbour.example/1"><title>One</title><dc:date>2024-03-05</dc:date></item></rdf:RDF>`);
    expect(entries).toEqual([{ url: 'https://harbour.example/1', title: 'One', published: '2024-03-05' }]);
    expect(hints).toMatchObject({ title: 'Notes', feedFormat: 'rdf' });
  });

  it('reads JSON Feed, with raw line breaks and stray values', () => {
    const json = `{"items": [null, {"id": 7}, {"url": "/1", "title": "One\ntwo", "date_published": "2024-03-05T10:00:00Z",
      "authors": [{"name": "Desk"}], "content_text": "a\\nb"}], "version": "https:\\/\\/jsonfeed.org\\/version\\/1.1"}`;
    const { entries, hints } = read(json);
    expect(entries).toEqual([
      { url: 'https://harbour.example/1', title: 'One two', published: '2024-03-05T10:00:00Z' },
    ]);
    expect(hints).toEqual({ feedFormat: 'json', entries: [{ author: 'Desk', text: 'a\nb' }], linkless: 2 });
    expect(() => read(json.slice(0, -1))).toThrow(/not valid JSON/);
  });

  it('reads a news sitemap under any prefix', () => {
    const { entries, hints } = read(fixture('odd-prefix.news-sitemap.xml'));
    expect(entries).toEqual([
      { url: 'https://qinghe.example/1.html', title: '渡口新桥通车', published: '2024-03-05T14:30:00+08:00' },
      { url: 'https://qinghe.example/2.html', published: '2024-03-04' },
    ]);
    expect(hints.entries?.[0]).toEqual({ image: 'https://qinghe.example/bridge.jpg', updated: '2024-03-07' });
  });

  it.each([
    ['sitemap-index', '<sitemapindex><sitemap><loc>/a</loc></sitemap><sitemap><loc>/b</loc></sitemap></sitemapindex>'],
    ['sitemap', '<urlset><url><loc>/a</loc><url><loc>/b</loc></urlset>'],
    ['sitemap', '<urlset xmlns="sitemap-news"><url><loc>/a</loc></url><url><loc>/b</loc></url></urlset>'],
    ['json', '{"home_page_url": "", "items": [{"url": "/a"}, {"external_url": "/b"}]}'],
    ['sitemap', '# pages\r\nhttps://harbour.example/a\r\n\r\n  https://harbour.example/b'],
    ['rss', '<document><webSite>x</webSite><item><link>/a</link></item><item><link>/b</link></item></document>'],
  ])('reads a %s: %j', (format, text) => {
    const { entries, hints } = read(text);
    expect(entries.map((entry) => entry.url)).toEqual(['https://harbour.example/a', 'https://harbour.example/b']);
    expect(hints.feedFormat).toBe(format);
  });

  it('takes an empty feed for a feed', () => {
    expect(read('<urlset/>')).toMatchObject({ kind: 'feed', entries: [] });
  });

  it.each([
    '<!doctype html><pre><rss><channel></channel></rss></pre>',
    '<!-- <rss> --><p>Text</p>',
    '<div><p>A page with no head.</p><feed></feed></div>',
    '<rdf:RDF><cc:Work/></rdf:RDF>',
    '{"version": 2, "items": []}',
    'User-agent: *\nDisallow: /\nhttps://harbour.example/',
  ])('does not take %j for a feed', (text) => {
    expect(readFeed(text, { url, fetchedAt })).toBeUndefined();
  });

  it('refuses gzip that is damaged or unpacks past the limit', () => {
    expect(() => read(gzipSync(fixture('clean.rss.xml')).subarray(0, 99))).toThrow(/damaged or cut short/);
    expect(() => read(gzipSync(Buffer.alloc(MAX_FEED_BYTES + 1), { level: 1 }))).toThrow(/more than 50 MiB/);
  });
});

describe('any input', () => {
  const pieces =
    `<rss>|<feed>|<urlset>|<item>|</item>|<entry xml:base="//">|<url>|<loc>|</loc>|<link>|</link>|<link href="|">|
<title>|</title>|<![CDATA[|]]>|<!--|-->|<?|<|>|&|&#0;|&#xd800;|/a|http://[|https://a.example/|<pubDate>|</pubDate>|1 Mar|
<x xmlns:__proto__="a">|<constructor:a>|</x>|<content>|<author>|桥`.split(/\|\n?/);

  it('gives only web addresses, each with its details', async () => {
    const soup = fc.array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' });
    await fc.assert(
      fc.property(fc.constantFrom('<rss><item>', '<feed><entry>', '<urlset><url>'), soup, (root, parts) => {
        const { entries, hints } = read(root + parts.join(''));
        expect(hints.entries).toHaveLength(entries.length);
        for (const entry of entries) expect(entry.url).toMatch(/^https?:\/\//);
      }),
      { numRuns: 500 },
    );
  });

  it('gives a feed that is cut anywhere no link that the whole one lacks', () => {
    const clean = fixture('clean.rss.xml');
    const links = read(clean).entries.map((entry) => entry.url);
    for (let end = clean.indexOf('<channel>'); end < clean.length; end++) {
      const found = read(clean.slice(0, end)).entries.map((entry) => entry.url);
      expect(found).toEqual(links.slice(0, found.length));
    }
  });

  it('reads any JSON or says why not', async () => {
    const item = fc.dictionary(
      fc.constantFrom('url', 'id', 'title', 'author', 'authors', 'date_published'),
      fc.jsonValue(),
    );
    await fc.assert(
      fc.property(fc.oneof(fc.array(item), fc.jsonValue()), (items) => {
        expect(read(JSON.stringify({ version: 'https://jsonfeed.org/version/1', items })).kind).toBe('feed');
      }),
    );
    expect(() => read('{"version": "https://jsonfeed.org/version/1",')).toThrow(Problem);
  });

  // Quadratic work on this many pieces would outlast the test's time limit.
  it.each(['<title>', '<item><title>a', '<title><![CDATA[', '<a>', '</a>', '<a xmlns:b="c">', '<item><link>/a</link>'])(
    'finishes %j repeated',
    (piece) => {
      expect(read(`<rss><item>${piece.repeat(20_000)}</item></rss>`).kind).toBe('feed');
    },
  );
});
