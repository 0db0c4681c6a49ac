import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyQuery, anyTyping } from '../../test/support/queries.ts';
import { Problem } from '../domain/problem.ts';
import { parseQuery } from './parse.ts';
import { printQuery } from './print.ts';

function problemOf(source: string) {
  try {
    parseQuery(source);
  } catch (error) {
    if (error instanceof Problem) return error.data as typeof error.data & { details: { start: number; end: number } };
    throw error;
  }
}

test.each([
  ['  ', ''],
  ['a b OR c', '(a b) OR c'],
  ['a AND NOT b and or', 'a -b and or'],
  ['（小米｜红米）＋（汽车|手机）-（粥|饭）', '(小米 OR 红米) (汽车 OR 手机) -(粥 OR 饭)'],
  ['(a|b) - (c|d)', '(a OR b) -(c OR d)'],
  ['“雷 军”　「小 米」 ”a b“', '"雷 军" "小 米" "a b"'],
  ['+a +b c + d', 'a b c d'],
  ['C++ Disney+ covid-19 AT&T', '"C++" "Disney+" covid-19 AT&T'],
  ['=WHO recall* ="Red Cross"*', '=WHO recall* ="Red Cross"*'],
  ['a NEAR/5 (b OR c) NEAR d', 'a NEAR/5 (b OR c) (b OR c) NEAR/10 d'],
  ['NOT a NEAR/0 b', '-(a NEAR/0 b)'],
  ['Title：(a -b) -title:=C', 'title:a -title:b -title:=C'],
  ['site:https://WWW.Example.com/news site:(a.cn|*.b.cn)', 'site:example.com (site:a.cn OR site:b.cn)'],
  ['sentiment:负面 kind:POST lang:zh_CN tier:１ tag:OR', 'sentiment:negative kind:post lang:zh tier:1 tag:or'],
  ['after:2024年3月5日 before:2024/4 after:20240305', 'after:2024-03-05 before:2024-04-01 after:2024-03-05'],
  ['after:"2024-3-5 9:30" after:7d', 'after:"2024-03-05T09:30" after:7d'],
  ['来源：新华社 CEO:hi 12:30 https://a.cn/x', '"来源：新华社" "CEO:hi" "12:30" "https://a.cn/x"'],
  ['Recall widens - Daily — News', 'Recall widens Daily News'],
  ['记者张三）他说：“我们', '"记者张三）他说：“我们"'],
  ['工作了。” 他说', '"工作了。” 他说"'],
  ['报道(记者', '"报道(记者"'],
  ['00（万元）', '(00 万元) OR "00（万元）"'],
])('reads %s', (source, printed) => {
  expect(printQuery(parseQuery(source))).toBe(printed);
});

test.each([
  ['a (b c', '(', 'never closed'],
  ['（小米|华为', '（', 'never closed'],
  ['（小米 汽车', '（', 'never closed'],
  ['(小米', '(', 'never closed'],
  ['"小米', '"', 'never closed'],
  ['a b) c', ')', 'never opened'],
  ['a "b c', '"', 'never closed'],
  ['a OR', 'OR', 'word after it'],
  ['| a', '|', 'word before it'],
  ['a ()', '(', 'word after it'],
  ['a title:', 'title:', 'word after it'],
  ['a ""', '""', 'no word'],
  ['...', '...', 'no word'],
  ['a NEAR/x b', 'NEAR/x', 'distance'],
  ['a NEAR/5 (b c)', 'NEAR/5', 'can only join'],
  ['a titel:b', 'titel:', 'not a field'],
  ['after:2024-02-30', '2024-02-30', 'a date'],
  ['sentiment:angry', 'angry', 'negative, neutral, positive'],
  ['b a*', 'a*', 'at least 2'],
  ['*call', '*call', 'only end a word'],
])('points at the mistake in %s', (source, wrong, words) => {
  const { kind, message, details } = problemOf(source)!;
  expect([kind, source.slice(details.start, details.end)]).toEqual(['invalid', wrong]);
  expect(message.en).toContain(words);
});

test('refuses a query past its limits', () => {
  expect(problemOf('('.repeat(5000))?.message.en).toContain('nesting');
  expect(problemOf('NOT '.repeat(2000))?.message.en).toContain('nesting');
  expect(problemOf('a '.repeat(501))?.details.start).toBe(1000);
  expect(problemOf('a'.repeat(10_001))?.message.en).toContain('length');
});

test('whatever is typed gives a query or points inside the text', async () => {
  await fc.assert(
    fc.property(anyTyping, (source) => {
      const { start, end } = problemOf(source)?.details ?? { start: -1, end: 0 };
      expect(start).toBeLessThan(end);
      expect(end).toBeLessThanOrEqual(source.length);
    }),
    { numRuns: 3000 },
  );
});

test('a printed query reads back the same', async () => {
  await fc.assert(
    fc.property(anyQuery, (source) => {
      expect(parseQuery(printQuery(parseQuery(source)))).toEqual(parseQuery(source));
    }),
    { numRuns: 500, examples: [['(小 ("o，小" "小WHO"))']] },
  );
});
