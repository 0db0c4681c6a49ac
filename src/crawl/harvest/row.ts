import { findTimes } from '../../text/dates/index.ts';

const COUNT = /(?<![\p{sc=Latin}\d_.,])\d[\d,]*(?:\.\d+)?\s?[km万萬]?(?![\p{sc=Latin}\d_])/giu;

function sizeOf(count: string): number {
  return Number.parseFloat(count.replaceAll(',', '')) * (/[km万萬]/i.test(count) ? 1000 : 1);
}

/**
 * What a board's row says of its thread, without what moves although nobody has replied: times such as "3 hours ago",
 * and the count of views, which is the largest of several. A board's own row counts only threads and posts.
 */
export function lastingPartOf(row: string, now: number, hasViews: boolean): string {
  const times = findTimes(row, { now });
  const rest = times.reduceRight((text, { start, end }) => `${text.slice(0, start)} ${text.slice(end)}`, row);
  const stated = times.flatMap(({ relative, start, end }) => (relative ? [] : row.slice(start, end)));
  const counts = rest.match(COUNT)?.map(sizeOf) ?? [];
  const isOnlyViews = /views?\b|查看|[浏瀏][览覽]|点击|[阅閱][读讀]/i.test(rest);
  if (hasViews && (counts.length > 1 || isOnlyViews)) counts.splice(counts.indexOf(Math.max(...counts)), 1);
  return `${rest.replace(COUNT, '').replace(/\s+/g, ' ')}|${counts}|${stated}`;
}
