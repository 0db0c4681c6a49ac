import { expect, test } from 'vitest';
import { language } from './i18n.ts';
import { dayOf, formatDay, formatRecent, readDay, setTimeZone } from './time.ts';

const now = Date.parse('2025-03-05T09:00:00+08:00');

test.each([
  ['2025-03-05T08:59:30+08:00', '刚刚'],
  ['2025-03-05T08:15:00+08:00', '45 分钟前'],
  ['2025-03-05T09:10:00+08:00', '10 分钟后'],
  ['2025-03-05T00:05:00+08:00', '今天 00:05'],
  ['2025-03-04T23:55:00+08:00', '昨天 23:55'],
  ['2025-01-01T00:30:00+08:00', '1月1日 00:30'],
  ['2024-12-31T23:30:00+08:00', '2024年12月31日'],
])('%s reads as %s', (time, expected) => {
  language.set('zh');
  setTimeZone('Asia/Shanghai');
  expect(formatRecent(Date.parse(time), now)).toBe(expected);
});

test('a moment takes the day of the zone, and a bare date keeps its own', () => {
  language.set('zh');
  setTimeZone('America/Los_Angeles');
  expect(dayOf(now)).toBe('2025-03-04');
  expect(formatDay('2025-03-05')).toBe('2025年3月5日');
});

test('a typed day is read year first, or not at all', () => {
  const spellings = ['2024-3-5', ' 2024/03/05 ', '20240305', '2024年3月5日', '２０２４．３．５'];
  expect(new Set(spellings.map(readDay))).toEqual(new Set(['2024-03-05']));
  expect(['3/5/2024', '2024-02-30', '2024-13-01', '2024-03', 'today'].filter(readDay)).toEqual([]);
});
