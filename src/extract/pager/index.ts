import { closest, type Element, type Page } from '../dom/index.ts';
import { isSamePage, PAGED_URL, type PageStep, pageStep } from './page-step.ts';
import { scriptedNext, targetOf } from './scripted.ts';
import { backwardLink, numberOf, type Signal, signalOf } from './signals.ts';

export { isSamePage } from './page-step.ts';

interface Candidate {
  url: string;
  signals: Set<Signal>;
  /** From this page's address to the candidate's, where they differ only in a number. */
  step: PageStep | undefined;
  inPager: boolean;
  /** The first link that leads there. */
  link: Element;
}

const WEIGHTS: Record<Signal, number> = { rel: 4, 'next-page': 5, next: 2, arrow: 1, 'after-current': 2, number: 1 };
const STEP_WEIGHT = 2;
/** One plain statement, or two hints that agree. */
const MIN_SCORE = 3;
/** No article runs to more pages, so a higher number is an id. */
const MAX_ARTICLE_PAGES = 99;
const PAGER_NAME = /pag(?:er|es|in|ing|e[_-]?(?:nav|link|list|num|bar|box))|\bpage?\b|\bpg\b|fenye/i;
const CURSOR = /[?&](?:after|before|cursor|next|max|updated-max|p)[\w-]{0,8}=/i;
const COMMENTS_NAME = /(?:^|\s)(?:comments|reviews|comment-?_?(?:list|box|pag\w+|nav\w*))(?:$|[\s_-]area|\s)/;
const NOT_ARTICLE_PAGE = /comment|cpage|replytocom|attachment/i;

function isInPager(link: Element): boolean {
  const named = closest(link, ({ depth, names }) => depth < link.depth - 3 || PAGER_NAME.test(names));
  return !!named && named.depth >= link.depth - 3 && named.textLength < 300;
}

function candidatesOf(page: Page): Candidate[] {
  const found = new Map<string, Candidate>();
  const own = [page.url, page.canonical].filter((url) => url !== undefined);
  const add = (link: Element, signal: Signal): void => {
    const url = targetOf(page, link);
    if (
      !url ||
      /disabled/.test(`${link.className} ${link.parent?.links === 1 && link.parent.className}`) ||
      own.some((address) => isSamePage(address, url))
    )
      return;
    const step = own.map((address) => pageStep(address, url)).find(Boolean);
    // A bare number counts only as the address's own number, plus one.
    if (signal === 'number' && (!step || numberOf(link) !== step.to || step.to !== (step.from ?? 1) + 1)) return;
    const candidate = found.get(url) ?? { url, signals: new Set(), step, inPager: false, link };
    candidate.signals.add(signal);
    candidate.inPager ||= isInPager(link);
    found.set(url, candidate);
  };
  for (const link of page.all('a')) {
    const signal = signalOf(page, link);
    if (signal) add(link, signal);
    if (link.attr('rel')?.includes('next')) add(link, 'rel');
  }
  for (const link of page.all('link')) if (link.attr('rel')?.toLowerCase() === 'next') add(link, 'rel');
  return [...found.values()];
}

function scoreOf({ url, signals, step, inPager }: Candidate): number {
  const said = [...signals].reduce((sum, signal) => sum + WEIGHTS[signal], 0);
  const paged = PAGED_URL.test(url);
  // Blogs and old forums mark the next story or thread as "next", so only "next page" is taken at its word.
  if (!step && !paged && !inPager && !signals.has('next-page') && !CURSOR.test(url)) return 0;
  // "Next" between /t/41 and /t/42 is the next thread, unless it stands in a pager.
  const isNumbered = signals.has('number') || signals.has('after-current');
  const stepped = step && (step.from === undefined || paged || inPager || isNumbered || said > WEIGHTS.next);
  return said + (stepped ? STEP_WEIGHT : Number(paged)) + Number(inPager && (!!step || paged || said > 1));
}

function best(candidates: Candidate[]): string | undefined {
  let [url, top] = [undefined as string | undefined, MIN_SCORE - 1];
  for (const candidate of candidates) {
    const score = scoreOf(candidate);
    if (score > top) [url, top] = [candidate.url, score];
  }
  return url;
}

/** The page of older items after a list, or of later posts after a thread. */
export function nextPage(page: Page): string | undefined {
  const backward = backwardLink(page);
  if (backward) return targetOf(page, backward);
  return best(candidatesOf(page)) ?? scriptedNext(page);
}

/** Blogs mark the next story `rel="next"`, and some sites label it 下一页, so the address must bear the link out. */
function continuesArticle({ url, signals, step, link }: Candidate): boolean {
  if (!step || step.to > MAX_ARTICLE_PAGES || NOT_ARTICLE_PAGE.test(url)) return false;
  if (closest(link, ({ names }) => COMMENTS_NAME.test(names))) return false;
  if (step.from === undefined) return step.to <= 2;
  return step.to === step.from + 1 && (signals.has('next-page') || signals.has('after-current') || PAGED_URL.test(url));
}

/** The page on which an article goes on. */
export function nextArticlePage(page: Page): string | undefined {
  return best(candidatesOf(page).filter(continuesArticle)) ?? scriptedNext(page);
}
