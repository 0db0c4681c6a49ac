import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { extract } from '../index.ts';
import { checkRules } from './check.ts';
import { between } from './source.ts';

const fetchedAt = Date.parse('2024-03-10T04:00:00Z');
const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}.html`, import.meta.url), 'utf8');

function read(html: string, rules?: unknown, url = 'https://qinghe.example/news/7.html') {
  const { reading, hints } = extract(
    { bytes: Buffer.from(html), url, fetchedAt },
    { rules: rules ? checkRules(rules) : undefined },
  );
  const fields: Record<string, unknown> = { ...reading };
  return { fields, hints };
}

describe('article rules', () => {
  const html = fixture('article-with-advert');
  const automatic = read(html).fields;

  it.each([
    ['title', 'h2.sub', '两岸等了二十年'],
    ['title', 'title', '渡口新桥通车_青禾日报'],
    ['title', { pattern: '<h2[^>]*>(.*?)</h2>' }, '两岸等了二十年'],
    ['title', { start: '<em>', end: '</em>' }, '二十年'],
    ['title', { selector: 'h2', start: '等了' }, '二十年'],
    ['published', { pattern: 'created = "(\\d+)"' }, '2024-03-05T14:30:00+08:00'],
    ['author', '.lens', '何远'],
    ['source', { selector: '.info', pattern: '来源：([\\u4e00-\\u9fa5]{2})' }, '青禾'],
    ['section', 'meta[name=desk]', '城建'],
    ['section', { selector: '.nav a:contains(城市)', attribute: 'HREF', pattern: '\\w+' }, 'city'],
    ['text', '.nav a', '首页\n城市'],
    ['text', { start: '</h1>', end: '<a' }, '两岸等了二十年\n2024-03-06 09:00 来源：'],
    ['image', '.body', 'https://qinghe.example/photos/ferry.jpg'],
    ['image', { start: 'cover = "', end: '"' }, 'https://img.qinghe.example/bridge.jpg'],
    ['next', { pattern: 'turn\\((\\d+), (\\d+)\\)', template: '$1_$2.html' }, 'https://qinghe.example/news/7_2.html'],
  ])('set %s by %j, and nothing else', (field, rule, value) => {
    const { fields, hints } = read(html, { article: { [field]: rule } });
    expect(fields).toEqual({ ...automatic, [field]: value });
    expect(hints.failedRules).toBeUndefined();
  });

  it('fall back, and say so, when they find nothing or nothing of use', () => {
    const article = { title: '.gone', published: 'h1', text: { start: '<!-- story -->', end: 'gone' }, next: '.gone' };
    const { fields, hints } = read(html, { article });
    expect(fields).toEqual(automatic);
    expect(hints.failedRules?.toSorted()).toEqual(['article.published', 'article.text', 'article.title']);
  });

  it.each([undefined, '.body', { start: '<!-- story -->', end: '<!-- /story -->' }])(
    'filter text read by %j',
    (text) => {
      const filters = ['#main .offer', { start: '<!-- ad -->', end: '<!-- /ad -->' }, '.gone'];
      const lines = String(read(html, { filters, article: { text } }).fields.text).split('\n');
      expect(lines.map((line) => line.slice(0, 3))).toEqual(['渡口新', '桥长四', '老渡船']);
    },
  );

  it('match a marker that spans lines on a page with Windows line ends', () => {
    const title = { start: '</h1>\n  <h2 class="sub">', end: '<em>' };
    expect(read(html.replaceAll('\n', '\r\n'), { article: { title } }).fields.title).toBe('两岸等了');
  });
});

describe('list rules', () => {
  const html = fixture('list-with-script-links');
  const list = (rules: unknown) => read(html, { kinds: [{ url: '.', kind: 'list' }], list: rules });
  const notices = [101, 102, 103].map((id) => `https://qinghe.example/notices/show?id=${id}`);
  const popular = [11, 12].map((id) => `https://qinghe.example/notices/p/${id}.html`);

  it.each([
    [{ links: { pattern: 'show\\((\\d+)\\)', template: 'show?id=$1' } }, notices],
    [{ block: '#notices', links: { selector: 'a', attribute: 'data-id', template: 'show?id=$1' } }, notices],
    [{ links: { start: 'data-id="', end: '"', template: 'show?id=$1' } }, notices],
    [{ block: '.sidebar' }, popular],
    [{ block: { start: '<!-- popular -->', end: '<!-- /popular -->' } }, popular],
    [{ block: '.sidebar', links: 'li > a:last-child' }, popular],
    [{ links: { pattern: 'href="(p/.*?)"' } }, popular],
  ])('find links by %j', (rules, links) => {
    const { fields, hints } = list(rules);
    expect(fields.links).toEqual(links);
    expect(hints.failedRules).toBeUndefined();
  });

  it("keep each link's title and date, and make the next page's address", () => {
    const { fields, hints } = list({
      links: { selector: '#notices a', pattern: '\\d+', template: 'show?id=$1' },
      next: { selector: '.pages a', pattern: "go\\('(\\d+)", template: '?page=$1' },
    });
    expect(hints.items?.[1]).toMatchObject({ text: '关于春季茶市开市的通知', published: '2024-03-04' });
    expect(fields.next).toBe('https://qinghe.example/notices/?page=2');
  });

  it('fall back one at a time', () => {
    const { fields, hints } = list({ block: '.sidebar', links: '.gone', next: '.gone' });
    expect(fields.links).toEqual(popular);
    expect(hints.failedRules).toEqual(['list.links', 'list.next']);
    expect(list({ block: '.gone' }).fields).toEqual(list({}).fields);
  });
});

describe('thread rules', () => {
  const odd = fixture('thread-without-dates');
  const usual = fixture('thread-with-nicknames');
  const url = 'https://harbour.example/threads/ferry.7/';

  it('read a thread that automatic reading cannot see', () => {
    const thread = {
      title: '.topic b',
      views: '.topic i',
      replies: { pattern: '(\\d+) answers' },
      post: 'tr.entry',
      author: { attribute: 'data-who' },
      published: '.when',
      text: '#talk .says',
    };
    const { fields, hints } = read(odd, { thread });
    expect(fields).toMatchObject({ kind: 'thread', title: 'Is the ferry still running?', views: 1200, replies: 2 });
    expect(fields.posts).toEqual([
      {
        author: 'tern',
        published: '2024-03-05T06:30:00Z',
        text: 'Is the ferry still running now that the bridge is open?',
      },
      { author: 'heron', published: '2024-03-05T07:30:00Z', text: 'It stopped on Monday.\nIt will be a museum.' },
      { text: 'A pity.' },
    ]);
    expect(hints.failedRules).toBeUndefined();
  });

  it.each([
    { post: '.post' },
    { post: { start: '<div class="post" ', end: '>Reply' } },
    { text: '.message' },
    { text: { start: '<div class="message">', end: '</div>' } },
    { author: '.username', published: '.date' },
  ])('leave to automatic reading what %j does not name', (thread) => {
    const automatic = read(usual, undefined, url);
    expect(automatic.fields.posts).toHaveLength(3);
    expect(read(usual, { thread }, url)).toEqual(automatic);
  });

  it.each([{}, { text: '.message' }, { post: '.post' }])(
    'give a value that only some posts have to those: %j',
    (more) => {
      const { fields } = read(usual, { thread: { author: '.nick', ...more } }, url);
      expect(fields.posts).toMatchObject([{ author: 'Skipper' }, { author: 'heron' }, { author: 'Deckhand' }]);
    },
  );

  it('fall back to the automatic posts', () => {
    const { fields, hints } = read(usual, { thread: { post: '.gone', text: '.gone' } }, url);
    expect(fields).toEqual(read(usual, undefined, url).fields);
    expect(hints.failedRules).toEqual(['thread.post', 'thread.text']);
  });
});

describe('kinds', () => {
  const kinds = [
    { url: '/广告/', kind: 'other' },
    { url: '/\\d+\\.html$', kind: 'list' },
  ];

  it.each([
    ['https://qinghe.example/%E5%B9%BF%E5%91%8A/7.html', 'other'],
    ['https://qinghe.example/news/7.html', 'list'],
    ['https://qinghe.example/news/%E5/bridge', 'article'],
  ])('take the first pattern found in %s', (url, kind) => {
    expect(read(fixture('article-with-advert'), { kinds }, url).fields.kind).toBe(kind);
  });
});

describe('any rule', () => {
  it('finds between markers just what was put there', async () => {
    const plain = fc.string({ unit: fc.constantFrom('a', '<', '桥', '\n', '.*') });
    await fc.assert(
      fc.property(fc.array(fc.tuple(plain, plain)), (pairs) => {
        const text = pairs.map(([outside, inside]) => `${outside}[(${inside})]`).join('');
        const found = between(text, '[(', ')]').map(({ start, end }) => text.slice(start, end));
        expect(found).toEqual(pairs.map(([, inside]) => inside));
      }),
    );
  });

  it('reads any page without throwing, and gives only web addresses', async () => {
    const pages = ['article-with-advert', 'list-with-script-links', 'thread-without-dates'].map(fixture);
    const selector = fc.constantFrom('*', 'a', 'div', 'script', 'img', 'li + li', ':has(> a)', ':root', 'td:empty');
    const marker = fc.constantFrom('<', '>', '"', 'a', '\n');
    const steps = { selector, attribute: fc.constantFrom('href', 'class'), start: marker, end: marker };
    const rule = fc
      .record({ ...steps, pattern: fc.constantFrom('x*', '(\\d+)|(a)', '(?s).*') }, { requiredKeys: [] })
      .filter((parts) => Object.keys(parts).length > 0);
    const fields = (names: string) => fc.dictionary(fc.constantFrom(...names.split(' ')), rule, { maxKeys: 3 });
    const rules = fc.record({
      kinds: fc.constantFrom('article', 'thread', 'list').map((kind) => [{ url: '.', kind }]),
      filters: fc.array(fc.oneof(selector, fc.record({ start: marker, end: marker })), { maxLength: 1 }),
      article: fields('title published author text image next'),
      thread: fields('views post author published text'),
      list: fields('block links next'),
    });
    await fc.assert(
      fc.property(fc.constantFrom(...pages), rules, (html, given) => {
        const { links = [], next = [], image = [], kind } = read(html, given).fields;
        expect(kind).toBe(given.kinds[0]?.kind);
        for (const address of [links, next, image].flat()) expect(address).toMatch(/^https?:\/\//);
      }),
      { numRuns: 200 },
    );
  });

  // Each of these would run for hours with backtracking.
  it.each([
    [{ pattern: '(a+)+b$' }, `<p>${'a'.repeat(50_000)}</p>`],
    ['nav div div div div div div div div', `${'<div>'.repeat(120)}text`],
  ])('gives up on %j', (title, html) => {
    const rules = { kinds: [{ url: '.', kind: 'article' }], article: { title } };
    expect(read(html, rules).hints.failedRules).toEqual(['article.title']);
  });
});
