import { closest, type Element, type Page, tidy } from '../dom/index.ts';
import type { Layout } from '../records/layout.ts';

export interface Counts {
  views?: number;
  replies?: number;
}

const NUMBER = String.raw`(\d{1,3}(?:,\d{3})+|\d{1,9}(?:\.\d{1,2})?) ?([km万萬](?![a-z]))?`;
const MULTIPLES: Record<string, number> = { k: 1e3, m: 1e6, 万: 1e4, 萬: 1e4 };
const MAX_RUN_LENGTH = 60;

function patternsFor(labels: string): RegExp[] {
  return [
    new RegExp(`(?:${labels})[数數量]? ?[:：(（] ?${NUMBER}`, 'i'),
    new RegExp(`(?<![\\d:/.#-])${NUMBER} ?[次个個条條人]? ?(?:${labels})(?![a-z])`, 'i'),
    new RegExp(`(?:${labels})[数數量]? ?${NUMBER}(?![\\d:/楼#-])`, 'i'),
  ];
}

const VIEWS = patternsFor('views|viewed|查看|浏览|瀏覽|阅读|閱讀|点击|點擊|人[气氣]');
const REPLIES = patternsFor('replies|answers|回[复覆]贴?|回帖|回答|评论');

function countIn(lines: string[], patterns: RegExp[]): number | undefined {
  for (const pattern of patterns) {
    for (const line of lines) {
      const [, digits, unit = ''] = line.match(pattern) ?? [];
      if (digits) return Math.round(Number(digits.replaceAll(',', '')) * (MULTIPLES[unit.toLowerCase()] ?? 1));
    }
  }
  return undefined;
}

/** The counts that a page shows among these runs of its text. A figure and its label are often in separate runs. */
export function findCounts(page: Page, layout: Layout, from: number, to: number): Counts {
  const lines: string[] = [];
  let block: Element | undefined;
  for (const { text, textLength, parent } of page.texts.slice(Math.max(0, from), to)) {
    if (textLength > MAX_RUN_LENGTH || layout.isHidden(parent) || layout.isAside(parent)) continue;
    const line = closest(parent, ({ type, textLength: length }) => type.block && length > textLength);
    lines.push(line === block && (lines.at(-1)?.length ?? 0) < 200 ? `${lines.pop()} ${tidy(text)}` : tidy(text));
    block = line;
  }
  return { views: countIn(lines, VIEWS), replies: countIn(lines, REPLIES) };
}
