import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findTimes, parseTime } from './index.ts';

const context = { now: Date.parse('2025-06-18T04:00:00Z'), lang: 'zh', zone: '+08:00' };
const OFFSET_MS = 8 * 3_600_000;

const inHan = (digits: number | string) =>
  String(digits).replace(/\d/g, (d) => '〇一二三四五六七八九'.charAt(Number(d)));
const counted = (n: number) =>
  n < 10 ? inHan(n || '零') : `${inHan(Math.floor(n / 10))}十${inHan(n % 10)}`.replace(/^一|〇$/g, '');
const padded = (n: number) => String(n).padStart(2, '0');
const wide = (n: number) => String(n).replace(/\d/g, (d) => String.fromCharCode(0xff10 + Number(d)));

const figure = fc.constantFrom<(n: number) => string>(String, padded, wide, counted);
const year = fc.constantFrom<(n: number) => string>(String, wide, inHan, (n) => `民國${n - 1911}`);

function partOfDay(hour: number) {
  return hour < 6 ? '凌晨' : hour < 12 ? '上午' : hour < 13 ? '中午' : hour < 19 ? '下午' : '晚上';
}

const written = fc
  .record({
    instant: fc.integer({ min: 17_000_000, max: context.now / 60_000 }).map((minutes) => minutes * 60_000),
    year,
    figure,
    day: fc.constantFrom('日', '号', '號'),
    gap: fc.constantFrom('', ' ', '\u3000', '\u00a0', ' 星期三 ', '（周三）'),
    spoken: fc.boolean(),
    hourMark: fc.constantFrom(':', '：', '时', '點'),
  })
  .map(({ instant, year, figure, day, gap, spoken, hourMark }) => {
    const at = new Date(instant + OFFSET_MS);
    const [hours, minutes] = [at.getUTCHours(), at.getUTCMinutes()];
    const [part, hour] = spoken ? [partOfDay(hours), hours > 12 ? hours - 12 : hours] : ['', hours];
    const clock = ':：'.includes(hourMark)
      ? `${hour}${hourMark}${padded(minutes)}`
      : `${figure(hour)}${hourMark}${figure(minutes)}分`;
    const date = `${year(at.getUTCFullYear())}年${figure(at.getUTCMonth() + 1)}月${figure(at.getUTCDate())}${day}`;
    return { instant, text: date + gap + part + clock };
  });

test('a time reads back however it is spelt, alone or in a byline', async () => {
  const before = fc.constantFrom('', '发布时间：', '来源：青川日报 ', '发表于');
  const after = fc.constantFrom('', ' 来源：青川日报', '作者：周小禾', ' 阅读 1024');
  await fc.assert(
    fc.property(written, before, after, ({ instant, text }, before, after) => {
      expect(parseTime(text, context)?.instant).toBe(instant);
      expect(findTimes(before + text + after, context)).toMatchObject([{ instant }]);
    }),
    { numRuns: 500 },
  );
});
