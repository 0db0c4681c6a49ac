import { closest, type Element, type Page, tidy } from '../dom/index.ts';
import type { Line } from './lines.ts';
import type { LinkedData } from './linked-data.ts';
import type { Survey } from './survey.ts';

const MAX_HEADLINE_LENGTH = 250;
/** Menus can hold thousands of lines that might be a headline; the real one is never so far down. */
const MAX_CANDIDATES = 400;
/** An `<h1>` of full length that the titles bear out. */
const SURE_SCORE = 11;
/** What parts a `<title>`: a bar or underscore, a spaced dash, or a bare hyphen beside Chinese. */
const SEPARATOR = /\s*(?:[|｜_»«]|::)+\s*|\s[-–—·•>/]+\s|(?<=[^\0-\u2000])\s?-+\s?|\s?-+(?=[^\0-\u2000])/g;
const TITLE_NAME = /title|headline|heading|(?<![a-z])(?:tit|bt|biaoti|subject|h1)(?![a-z])/;
const SITE_NAME = /logo|(?:site|blog)[-_]?(?:title|name)|brand|masthead|crumb/;

/** Text without the spacing, punctuation and case in which copies of one headline differ. */
export const squash = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[\0-/:-@[-`{-\xbf\u2000-\u206f\u3000-\u303f\uff01-\uff0f\uff1a-\uff20\uff5c\uff5e]+/g, '');

export interface Headline {
  text: string;
  lines: Line[];
  score: number;
  /** Whether the page's own titles bear it out. */
  confirmed: boolean;
}

/** The titles that a page declares, the most trusted first, and the names of its site. */
export interface Titles {
  declared: string[];
  sites: string[];
}

export function titlesOf(page: Page, data: LinkedData): Titles {
  const metas = ['articletitle', 'og:title', 'twitter:title', 'citation_title', 'title'].map((key) => page.meta(key));
  const sites = [page.meta('og:site_name'), page.meta('sitename', 'application-name'), data.publisher];
  const clean = (texts: (string | undefined)[]): string[] => [
    ...new Set(texts.flatMap((text) => (text ? tidy(text.slice(0, 2 * MAX_HEADLINE_LENGTH)) : []))),
  ];
  return { declared: clean([...metas, data.headline, page.title]), sites: clean(sites).map(squash) };
}

/** A declared title without the names of its site and section. */
function withoutSite(title: string, sites: string[]): string {
  const parts = title.split(SEPARATOR).filter(Boolean);
  const own = parts.filter((part) => !sites.includes(squash(part)));
  const [first = title] = own;
  const longest = own.reduce((a, b) => (b.length > a.length ? b : a), first);
  const main = first.length * 1.5 >= longest.length ? first : longest;
  // A dash may be the headline's own, so a long part after one stays.
  const next = own[own.indexOf(main) + 1];
  const joined = next && title.slice(title.indexOf(main), title.lastIndexOf(next) + next.length);
  return joined && !/[|｜_]/.test(joined) && next.split(' ').length > 4 ? joined : main;
}

function sharedPairs(a: string, b: string): number {
  let shared = 0;
  for (let at = 0; at + 3 <= a.length; at++) shared += Number(b.includes(a.slice(at, at + 3)));
  return shared / Math.max(a.length - 2, b.length - 2, 1);
}

/** From 0 to 1: how well a line agrees with the declared titles, whole and without the site's name. */
function agreement(text: string, wholes: string[], mains: string[], loosely: boolean): number {
  let best = 0;
  for (const [at, whole] of wholes.entries()) {
    const main = mains[at] ?? whole;
    if (whole.includes(text)) {
      const share = text.length / whole.length;
      best = Math.max(best, text.includes(main) ? 1 : main.includes(text) ? text.length / main.length : share * 0.8);
      if (whole.startsWith(text) && share > 0.3) best = Math.max(best, 0.7);
    } else if (main.length > 5 && text.includes(main)) best = Math.max(best, (0.9 * main.length) / text.length);
    else if (loosely) best = Math.max(best, sharedPairs(text, main) * 0.9);
  }
  return best;
}

function namedLike(line: Line, pattern: RegExp): boolean {
  const { depth } = line.holder;
  const found = closest(line.holder, (element) => element.depth < depth - 2 || pattern.test(element.names));
  return found !== undefined && found.depth >= depth - 2 && found.textLength < MAX_HEADLINE_LENGTH;
}

/** Pages laid out in tables mark their headline only by its type. */
function isEmphasised({ holder, text }: Line): boolean {
  return /^(?:b|strong|big|font|center)$/.test(holder.tag) && text.length > 5 && !/[:：。.]$|[:：]./.test(text);
}

/** A heading often holds a kicker or a subtitle too, in a tag of its own. */
function withoutKicker(page: Page, line: Line, mains: string[]): string | undefined {
  if (!line.heading || line.end - line.start < 2 || mains.includes(squash(line.text))) return undefined;
  const own = page.texts
    .slice(line.start, line.end)
    .find(({ text, textLength }) => textLength > 9 && mains.includes(squash(text)));
  return own && tidy(own.text);
}

function headingOf(line: Line): Element | undefined {
  return closest(line.holder, ({ type }) => type.heading > 0);
}

/** The lines that could be the headline, in document order. */
export function headlineCandidates(page: Page, lines: Line[], survey: Survey, { declared, sites }: Titles): Headline[] {
  const wholes = declared.map(squash);
  const mains = declared.map((title) => squash(withoutSite(title, sites)));
  const candidates: Headline[] = [];
  let isSettled = false;
  const consider = (group: Line[], line: Line): void => {
    const text = (group.length === 1 && withoutKicker(page, line, mains)) || group.map((each) => each.text).join(' ');
    const squashed = squash(text);
    if (squashed.length < 2 || text.length > MAX_HEADLINE_LENGTH) return;
    const agreed = agreement(squashed, wholes, mains, line.heading > 0 && line.heading < 3);
    const named = namedLike(line, TITLE_NAME);
    const isSetOff = isEmphasised(line);
    if (agreed < 0.4 && !named && !isSetOff && !(line.heading && line.heading < 4)) return;
    let score = agreed * 6 + (line.heading === 1 ? 3 : line.heading ? 1 : 0) + Number(named);
    score += Math.min(line.size, 30) / 15 - Number(line.isLink);
    // Lines that the titles do not join are a kicker or a subtitle.
    if (group.length > 1) score += agreed >= 0.9 && mains.includes(squashed) ? 0.5 : -0.5;
    if (sites.includes(squashed) || namedLike(line, SITE_NAME)) score -= 7;
    isSettled ||= score >= SURE_SCORE;
    candidates.push({ text, lines: group, score, confirmed: agreed >= 0.6 && score >= 6 });
  };
  for (const line of lines) {
    // After a sure headline, only another like it can be nearer to the body.
    if (isSettled && line.heading !== 1) continue;
    if (line.size < 4 || line.raw.length > 4 * MAX_HEADLINE_LENGTH) continue;
    if (line.isLink && !line.heading && !declared.some((title) => title.startsWith(line.text))) continue;
    consider([line], line);
    // A headline that is set on two or three lines.
    const next = lines[line.index + 1];
    if (
      next &&
      line.text.length > 5 &&
      declared.some((title) => title.startsWith(line.text) && title.includes(next.text, line.text.length))
    ) {
      consider([line, next], line);
    }
    const heading = line.heading ? headingOf(line) : line.holder;
    const count = heading ? survey.lineCount(heading) : 0;
    if (heading && count > 1 && count < 4 && survey.firstLine(heading) === line.index)
      consider(survey.linesIn(heading), line);
    if (candidates.length >= MAX_CANDIDATES) break;
  }
  return candidates;
}

/** The best candidate, given where the body starts if that is known. */
export function bestHeadline(candidates: Headline[], survey: Survey, bodyStart?: number): Headline | undefined {
  let best: Headline | undefined;
  let most = 0;
  for (const candidate of candidates) {
    const index = candidate.lines[0]?.index ?? 0;
    let { score } = candidate;
    if (bodyStart !== undefined && index > bodyStart) score -= survey.proseBetween(bodyStart, index) > 300 ? 8 : 1;
    else if (bodyStart !== undefined) score -= Math.min(3, (bodyStart - index) / 20);
    if (score > most) [best, most] = [candidate, score];
  }
  return best;
}

/** The headline as the page shows it, else as it declares it. */
export function titleOf(headline: Headline | undefined, { declared, sites }: Titles): string | undefined {
  const fallback = declared.map((title) => withoutSite(title, sites)).find((title) => !sites.includes(squash(title)));
  if (!headline) return fallback;
  const [line] = headline.lines;
  const isProminent = line?.heading === 1 ? headline.score >= 4.5 : headline.score >= 5.5;
  // A site that gives every page the same title says less than its least heading does.
  const isVague = !fallback || fallback.length * 1.5 < headline.text.length;
  return headline.confirmed || isProminent || isVague ? headline.text : fallback;
}
