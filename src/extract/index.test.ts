import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FETCHED_AT } from '../../test/support/cases.ts';
import { markup } from '../../test/support/markup.ts';
import { MAX_PAGE_BYTES } from '../domain/limits.ts';
import { Problem } from '../domain/problem.ts';
import { extract } from './index.ts';

const read = (content: string | Uint8Array) =>
  extract(
    { bytes: Buffer.from(content), url: 'https://news.example/a/1.html', fetchedAt: FETCHED_AT },
    { anchors: true },
  );

test('no markup makes it throw', async () => {
  await fc.assert(
    fc.property(markup, (html) => {
      expect(read(html.toWellFormed().replaceAll('\ufffd', '')).reading.kind).toBeTypeOf('string');
    }),
    { numRuns: 500 },
  );
});

test('any bytes give a reading or a Problem', async () => {
  await fc.assert(
    fc.property(fc.uint8Array({ maxLength: 300 }), (bytes) => {
      try {
        read(bytes);
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
    }),
  );
});

test('refuses a page past the limit, and a file that is no page', () => {
  expect(() => read('x'.repeat(MAX_PAGE_BYTES + 1))).toThrow('larger than 16 MiB');
  expect(() => read('%PDF-1.7\n1 0 obj')).toThrow('not a web page');
  expect(() => read(Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'))).toThrow('not a web page');
});

test('lists every link when asked', () => {
  expect(read('<a href="../b">Two <b>words</b></a><a href="mailto:x@news.example">x</a>').hints.anchors).toEqual([
    { url: 'https://news.example/b', text: 'Two words' },
  ]);
});

const GROWTH = 16;
/** Linear work grows 16 times and quadratic 256, so this leaves room for any noise. */
const MAX_COST_GROWTH = 80;
/** Shorter runs say more about the engine than about the code. */
const MIN_MICROSECONDS = 5000;

function cost(html: string): number {
  const start = process.cpuUsage();
  read(html);
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

function expectLinear(build: (count: number) => string, count: number): void {
  const allowed = Math.max(cost(build(count)), MIN_MICROSECONDS) * MAX_COST_GROWTH;
  expect(cost(build(count * GROWTH))).toBeLessThan(allowed);
}

const STORY = '<title>The ferry returns in May</title><h1>The ferry returns in May</h1>';
const SENTENCE = 'The board voted on Tuesday, after a long debate, to reopen the northern route to the islands. ';

test.each<[string, (count: number) => string]>([
  ['nesting', (n) => `<div><b>${SENTENCE}`.repeat(n)],
  ['stray end tags', (n) => '<span>'.repeat(n) + '</i>'.repeat(n)],
  ['scripts', (n) => '<script>x</script><svg>'.repeat(n)],
  ['attributes', (n) => `<div ${'a=b '.repeat(n)}>${`${SENTENCE}<br>`.repeat(n)}`],
  [
    'a long class',
    (n) => `<div class="${'x'.repeat(50 * n)}">${`<a href=/>${SENTENCE}</a><br>${SENTENCE}<br>`.repeat(n)}`,
  ],
  ['headlines', (n) => `${STORY}<p class="text">${SENTENCE}</p>`.repeat(n)],
  ['one line of many runs', (n) => `${STORY}<p>By ${'<i class=author hidden>x</i>'.repeat(n)}Mara<p>${SENTENCE}`],
  ['white space', (n) => `<title>${' -'.repeat(10 * n)}</title>${STORY}<p>${SENTENCE}${' \n'.repeat(20 * n)}x`],
  ['linked data', (n) => `${STORY}<script type="application/ld+json">${'[ '.repeat(10 * n)}</script><p>${SENTENCE}`],
])('takes linear time over %s', (_, build) => {
  expectLinear(build, 1000);
});

test('takes linear time over any markup that repeats', async () => {
  await fc.assert(
    fc.property(markup, (html) => {
      const piece = html.toWellFormed().replaceAll('\ufffd', '');
      expectLinear((count) => STORY + piece.repeat(count), Math.ceil(20_000 / (piece.length + 1)));
    }),
    { numRuns: 12 },
  );
});
