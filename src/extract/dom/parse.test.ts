import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { markup } from '../../../test/support/markup.ts';
import { type Element, parseHtml, textOf } from './index.ts';
import { MAX_DEPTH } from './tree-builder.ts';

const shape = (element: Element): string =>
  element.children.map((child) => (child.tag === undefined ? child.text : `${child.tag}(${shape(child)})`)).join('');

test.each([
  ['<P>a<p>b<DIV>c</div>', 'p(a)p(b)div(c)'],
  ['<ul><li>a<ul><li>b</ul><li>c</ul>', 'ul(li(aul(li(b)))li(c))'],
  ['<table><tr><td>a</div><td>b<tr><td>c</table>d', 'table(tr(td(a)td(b))tr(td(c)))d'],
  ['<span><div>a</span>b</div>', 'span(div(ab))'],
  ['<a href=1>a<a href=2>b', 'a(a)a(b)'],
  ['<h1>a</h2>b', 'h1(a)b'],
  ['<body>a</body></html>b', 'body(ab)'],
  ['<head><title>t</title>a', 'head(title())a'],
  ['<script>"<p>"</SCRIPT >a<svg><text>x</text></svg>b<script src=x />c', 'script()asvg()bscript()c'],
  ['<svg><path><p>a', 'svg()p(a)'],
  ['a &lt; b<!-- c -->&nbsp;&#x4e2d;', 'a < b\u00a0中'],
])('mends %s', (html, expected) => {
  expect(shape(parseHtml(html).root)).toBe(expected);
});

test('gives the text that a reader sees', () => {
  const { root } = parseHtml('<p>a <b>b</b>\n c<br>d</p><p hidden>e</p><select><option>f</select><pre>g\nh</pre>');
  expect(textOf(root)).toBe('a b c\nd\ng\nh');
});

test('decodes attributes, and resolves links against <base>', () => {
  const page = parseHtml('<base href="/news/"><a HREF="a?x=1&amp;copy=2#top">a</a>', 'https://news.example/x');
  expect(page.resolve(page.all('a')[0]!.attr('href'))).toBe('https://news.example/news/a?x=1&copy=2');
  expect(page.resolve('javascript:void(0)')).toBeUndefined();
});

test('caps depth, and loses no text by it', () => {
  const page = parseHtml('<div>x'.repeat(5000));
  expect(Math.max(...page.elements.map(({ depth }) => depth))).toBe(MAX_DEPTH);
  expect(page.root.textLength).toBe(5000);
});

test("every element's ranges and lengths agree with its children", async () => {
  await fc.assert(
    fc.property(markup, (html) => {
      const page = parseHtml(html);
      for (const element of page.elements) {
        const texts = page.texts.slice(element.textStart, element.textEnd);
        expect(texts.reduce((sum, text) => sum + text.textLength, 0)).toBe(element.textLength);
        expect([...texts, ...element.children].every((node) => element.contains(node))).toBe(true);
      }
    }),
  );
});
