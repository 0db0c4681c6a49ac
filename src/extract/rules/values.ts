import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import type { Published } from '../../domain/reading.ts';
import { type FoundTime, findTimes, parseTime, type TimeContext } from '../../text/dates/index.ts';
import { DAY_MS } from '../../text/zone.ts';
import { type Element, lineOf, textOf, tidy } from '../dom/index.ts';
import { targetOf } from '../pager/scripted.ts';
import type { Piece, Place } from './find.ts';

const LABEL = /^(?:(?:(?:文章|本文|信息|稿件)?[来來]源|作者|[记記]者|author|source)\s?[:：]\s?|by\s)/i;
const COUNT = /(\d{1,3}(?:[,. ]\d{3})+(?!\d)|\d+)(\.\d+)?\s?([万萬亿億]|[kwm]\b)?/i;
const SCALES: Record<string, number> = { k: 1e3, w: 1e4, 万: 1e4, 萬: 1e4, m: 1e6, 亿: 1e8, 億: 1e8 };

/** The first value that any of the pieces gives. */
export function first<T>(pieces: Piece[], read: (piece: Piece) => T | undefined): T | undefined {
  for (const piece of pieces) {
    const value = read(piece);
    if (value !== undefined) return value;
  }
  return undefined;
}

/** An element and its descendants. */
export const selfAndWithin = ({ page, element }: Place): Element[] => page.elements.slice(element.index, element.end);

/** `<meta>` and `<title>` show a reader nothing, yet it is plain what selecting one means. */
export function lineIn({ element }: Place): string | undefined {
  const unseen = element.tag === 'title' ? decodeHTML(element.raw) : element.attr('content');
  return lineOf(element) || tidy(unseen ?? '') || undefined;
}

export function nameIn(place: Place): string | undefined {
  return lineIn(place)?.replace(LABEL, '') || undefined;
}

export function textIn(pieces: Place[]): string | undefined {
  return pieces.flatMap((piece) => textOf(piece.element) || (lineIn(piece) ?? [])).join('\n') || undefined;
}

/** 1,234 and 1.2万. */
export function countIn(place: Place): number | undefined {
  const [, whole, fraction = '', scale = ''] = COUNT.exec(lineIn(place) ?? '') ?? [];
  return whole
    ? Math.round(Number(whole.replace(/\D/g, '') + fraction) * (SCALES[scale.toLowerCase()] ?? 1))
    : undefined;
}

/** Beside "3 days ago", markup often has the exact time. */
export function timeIn(place: Place, context: TimeContext): Published | undefined {
  const elements = selfAndWithin(place);
  const stated = (name: string): FoundTime[] =>
    elements.flatMap((element) => parseTime(element.attr(name) ?? '', context) ?? []);
  const line = lineIn(place) ?? '';
  const shown = parseTime(line, context) ?? findTimes(line, context)[0];
  const times = [...stated('datetime'), ...(shown && !shown.relative ? [] : stated('title')), shown];
  return times.find((time) => time && time.instant <= context.now + DAY_MS)?.published;
}

/** An address as a script or an attribute spells it. */
const unescaped = (written: string): string => decodeHTMLAttribute(written.trim()).replaceAll('\\/', '/');

function written(piece: Piece, template: string | undefined): string | undefined {
  const { value, groups = [value ?? piece.element.attr('href') ?? lineIn(piece) ?? ''] } = piece;
  if (!groups.some((group) => group.trim())) return undefined;
  if (template) return template.replace(/\$([1-9])/g, (_, digit) => unescaped(groups[Number(digit) - 1] ?? ''));
  const isBare = value !== undefined && piece.page.elements.length === 1 && !/\s/.test(value.trim());
  return isBare ? unescaped(value) : undefined;
}

export interface FoundLink extends Place {
  url: string;
}

/** The address that a piece spells, else those of its links. */
export function linksIn(piece: Piece, template: string | undefined): FoundLink[] {
  const { page } = piece;
  const href = written(piece, template);
  if (href !== undefined) {
    const url = href.startsWith('#') ? undefined : page.resolve(href);
    return url ? [{ ...piece.origin, url }] : [];
  }
  return selfAndWithin(piece).flatMap((element) => {
    const url = element.tag === 'a' || element === piece.element ? targetOf(page, element) : undefined;
    return url ? { page, element, url } : [];
  });
}

/** Pages that load pictures lazily keep a stand-in in `src`. */
export function imageIn(piece: Piece, template: string | undefined): string | undefined {
  const image = selfAndWithin(piece).find(({ tag }) => tag === 'img') ?? piece.element;
  const sources = ['data-src', 'data-original', 'src', 'content', 'href'].map((name) => image.attr(name));
  return [written(piece, template), ...sources].map((source) => piece.page.resolve(source || undefined)).find(Boolean);
}
