import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyMasks, anyQuery, anyText } from '../../test/support/queries.ts';
import { compileQuery } from './compile.ts';
import { highlight, snippetOf } from './highlight.ts';
import { matches } from './match.ts';
import { createQuerySet } from './query-set.ts';
import { subjectOf } from './subject.ts';

const clock = { timezone: 'Asia/Shanghai', now: Date.UTC(2024, 2, 6) };

function lit(query: string, text: string, masks?: string[]) {
  const [compiled, subject] = [compileQuery(query, masks), subjectOf({ text })];
  if (!matches(compiled, subject, clock)) return undefined;
  return highlight(compiled, subject).text.map(({ start, end }) => text.slice(start, end));
}

test.each([
  ['台湾', '在臺灣看著台灣', ['臺灣', '台灣']],
  ['看著', '看着', ['看着']],
  ['北京', '东北，京城；河北 京郊', undefined],
  ['24年3月', '2024年3月5日', ['24年3月']],
  ['小米su7', '小米 ＳＵ７ 上市', ['小米 ＳＵ７']],
  ['3.5亿', '3-5亿，3 5亿', undefined],
  ['art', 'Start the ART party', ['ART']],
  ['iphone', '新iPhone手机', ['iPhone']],
  ['nestle', 'Nestlé’s', ['Nestlé']],
  ['"covid 19"', 'COVID-19', ['COVID-19']],
  ['C++', 'C, C# and C++', ['C++']],
  ['recall*', 'Recalled, unrecalled', ['Recalled']],
  ['=WHO', 'who told the WHO', ['WHO']],
  ['=Appl*', 'apples', undefined],
  ['𠮷 😀', '𠮷野家😀', ['𠮷', '😀']],
  ['小米', '小\u200b米', ['小\u200b米']],
  ['a -(b -c)', 'a b c', ['a', 'c']],
  ['title:a', 'a', undefined],
  ['小米 NEAR/3 召回', '召回：三款“车”，小米', ['召回', '小米']],
  ['小米 NEAR/2 召回', '召回：三款“车”，小米', undefined],
  ['a NEAR/1 b', 'a one b', ['a', 'b']],
  ['a NEAR/1 b', 'a one two b', undefined],
  ['a NEAR/5 a', 'a', undefined],
])('%s in %s', (query, text, expected) => {
  expect(lit(query, text)).toEqual(expected);
});

test('a run of Chinese prose finds it without quotes, wherever it is cut', () => {
  const text = '记者（张三）报道：“2024年，《iPhone》销量(含Pro)增3.5%——约120（万部）”，他称「5G」-“快”…';
  for (let start = 0; start < text.length; start++) {
    for (let end = start + 1; end <= text.length; end++) {
      const run = text.slice(start, end);
      const isSyntax = /^[-(]|^\)|[()]$|」-/.test(run);
      if (/\p{sc=Han}/u.test(run) && !isSyntax) expect(lit(run, text), run).toBeDefined();
    }
  }
});

test('a mask discards the occurrence, not the document', () => {
  expect(lit('小米', '喝小米粥', ['小米粥'])).toBeUndefined();
  expect(lit('小米', '喝小米粥，看小米', ['小米粥'])).toEqual(['小米']);
  expect(lit('apple', 'The Big Apple', ['big apple'])).toBeUndefined();
  expect(lit('apple', 'apple pies', ['apple pie'])).toEqual(['apple']);
  expect(lit('小米 -小米粥', '喝小米粥，看小米', ['小米粥'])).toBeUndefined();
});

test('a snippet starts at the sentence where most terms meet', () => {
  const text = `小米。${'无关的话。'.repeat(40)}昨天小米宣布\n召回。${'其他。'.repeat(50)}`;
  const snippet = snippetOf(text, highlight(compileQuery('小米 召回'), subjectOf({ text })).text);
  expect(snippet.text).toMatch(/^…昨天小米宣布 召回。.*…$/);
  expect(snippet.highlights.map(({ start, end }) => snippet.text.slice(start, end))).toEqual(['小米', '召回']);
  expect(snippetOf('word '.repeat(100), []).text).toMatch(/^(word )+…$/);
});

test.each([3, 300])('a set of %i queries gives what each would alone', async (size) => {
  const samples = await fc.sample(fc.tuple(anyQuery, anyMasks), size);
  const queries = samples.map(([text, masks], id) => ({ id, query: compileQuery(text, masks) }));
  const match = createQuerySet(queries);
  await fc.assert(
    fc.property(anyText, anyText, (title, text) => {
      const subject = subjectOf({ title, text });
      expect(match(subject, clock)).toEqual(
        queries.filter(({ query }) => matches(query, subject, clock)).map(({ id }) => id),
      );
    }),
    { numRuns: 400 },
  );
});
