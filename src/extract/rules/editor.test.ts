import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseHtml } from '../dom/index.ts';
import { editablePage } from './editor.ts';

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}.html`, import.meta.url), 'utf8');
const open = (html: string) => editablePage({ bytes: Buffer.from(html) });

const pieces = `<div>|</div>|<div class="a b">|<div class=a>|<p id=a>|<p id="post-12">|<o:p>|<a href="/" onclick="a()">|</a>|<table>|
<td colspan="2 onclick=a">|<tr>|<img src=a alt='"<b>'>|<script>|</script>|<svg>|<math>|<b class="1 x:y">|<li>|&lt;b&gt;|text|<body>`;
const pages = fc
  .array(fc.constantFrom(...pieces.split(/\|\n?/)), { maxLength: 25, size: 'max' })
  .map((parts) => parts.join(''));

describe('the rule editor', () => {
  it.each([
    ['article-with-advert', 'h2', { only: 'h2.sub', alike: 'h2.sub' }],
    [
      'thread-with-nicknames',
      '#post-2 .message',
      { only: 'div.posts > div.post:nth-of-type(2) > div.message', alike: 'div.message' },
    ],
    [
      'list-with-script-links',
      '[data-id="102"]',
      { only: 'ul#notices > li:nth-of-type(2) > a', alike: 'ul#notices a' },
    ],
  ])('suggests selectors that outlast one page of %s', (name, clicked, suggestion) => {
    const page = open(fixture(name));
    expect(page.suggest(page.matches(clicked)[0]!)).toEqual(suggestion);
  });

  it('suggests for any element a selector that matches it alone', async () => {
    await fc.assert(
      fc.property(pages, (html) => {
        const page = open(html);
        for (const element of page.matches('*')) {
          const { only, alike } = page.suggest(element);
          expect(page.matches(only), only).toEqual([element]);
          expect(page.matches(alike), alike).toContain(element);
        }
      }),
    );
  });

  it('copies no attribute but its own', async () => {
    await fc.assert(
      fc.property(pages, (html) => {
        const copy = parseHtml(open(html).copy());
        const names = copy
          .within(copy.all('body')[0]!)
          .flatMap(({ attributes }) => attributes.filter((_, at) => at % 2 === 0));
        expect(names.filter((name) => !['data-element', 'alt', 'colspan'].includes(name))).toEqual([]);
        expect(copy.all('script')).toEqual([]);
      }),
    );
  });

  it('refuses an unknown element and a malformed selector', () => {
    expect(() => open('<p>').suggest(9)).toThrow('There is no such element.');
    expect(() => open('<p>').matches('p[')).toThrow('is not a valid CSS selector');
  });
});
