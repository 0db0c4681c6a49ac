import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FETCHED_AT } from '../../../test/support/cases.ts';
import { parseHtml } from '../dom/index.ts';
import { readList } from '../list/index.ts';
import { nextArticlePage } from '../pager/index.ts';
import { readThread } from '../thread/index.ts';

const THREAD = 'https://forum.example.org/topic/8812';
const context = { now: FETCHED_AT, lang: 'en', timezone: undefined, engine: undefined };
const wordFor = (n: number) => n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)));

/** Pieces of records, in which # stands for a number and ~ for a word that differ from one repeat to the next. */
const piece = fc.constantFrom(
  ...[
    '<div>',
    '<div class="~">',
    '<div class="body">',
    '<div class="cooked">',
    '<li>',
    '<tr><td>',
    '<blockquote>',
    '<p>',
  ],
  ...['</div>', '</div>', '</li>', '</blockquote>', '<br>', '<h1>Ferry times</h1>', '<div class="article-metaline">'],
  ...['<span class="~">2024-03-05 09:15</span>', '<time datetime="2024-03-05T09:15:00Z">Mar 5, 2024 4:15 am</time>'],
  ...['3 days ago', 'Joined: 2011-06-05', 'Some words about ~ and the ferry. ', '<a href="/u/#">~</a>'],
  ...[
    '<a href="/topic/9#">A headline that is about ~</a>',
    '<a href="/forum-#-1.html">~</a>',
    '<a href="?page=#">#</a>',
  ],
  ...['<a href="http://[">Next</a>', '<a><img>'],
);
const pieces = fc.array(piece, { minLength: 2, maxLength: 12, size: 'max' }).map((parts) => parts.join(''));

function pageOf(unit: string, count: number) {
  const units = Array.from({ length: count }, (_, n) => unit.replaceAll('#', `${n}`).replaceAll('~', wordFor(n + 700)));
  return parseHtml(`<title>Ferry times</title><h1>Ferry times</h1><div>${units.join('')}`, THREAD);
}

/** Counts what reading a page does to its elements and runs, which unlike its time is the same on every machine. */
function workOn(page: ReturnType<typeof pageOf>) {
  let work = 0;
  for (const node of [...page.elements, ...page.texts]) {
    for (const key of ['index', 'parent', 'textLength'] as const) {
      const value = node[key];
      const get = () => {
        work++;
        return value;
      };
      Object.defineProperty(node, key, { get });
    }
  }
  readThread(page, context);
  readList(page, context);
  nextArticlePage(page);
  return work;
}

test('any markup gives readings whose hints line up with them', async () => {
  const markup = fc.array(fc.oneof(pieces, fc.string({ unit: 'binary' })), { maxLength: 6 });
  await fc.assert(
    fc.property(markup, fc.integer({ min: 1, max: 4 }), fc.boolean(), (parts, count, isKnown) => {
      const page = pageOf(parts.join(''), count);
      const thread = readThread(page, context, isKnown);
      if (thread?.reading.kind === 'thread') expect(thread.hints.postIds).toHaveLength(thread.reading.posts.length);
      const { reading, hints } = readList(page, context);
      expect(reading).toMatchObject({ links: [...new Set(hints.items?.map(({ url }) => url))] });
    }),
    { numRuns: 300 },
  );
});

test('three times the records take about three times the work', async () => {
  await fc.assert(
    fc.property(pieces, (record) => {
      // Closed, so that the page does not also grow deeper, up to the parser's limit.
      const unit = `${record}${'</a></blockquote></td></li></div>'.repeat(record.split('<div').length - 1)}`;
      expect(workOn(pageOf(unit, 360))).toBeLessThan(workOn(pageOf(unit, 120)) * 4.5);
    }),
    { numRuns: 20, examples: [['<span class="~">2024-03-05 09:15</span>']] },
  );
});

test('every post of a long thread is found, with its own author', () => {
  const post =
    '<div class="e"><a href="/u/#">~</a> <i class="t">2024-03-05 09:15</i><p class="b">Words about ~.</p></div>';
  const posts = Array.from({ length: 2000 }, (_, n) => ({
    author: wordFor(n + 700),
    text: `Words about ${wordFor(n + 700)}.`,
  }));
  expect(readThread(pageOf(post, posts.length), context)?.reading).toMatchObject({ posts });
});
