import type { Context } from '../context.ts';
import { closest, type Element, type Page, type Text } from '../dom/index.ts';
import { sumBy } from '../records/collections.ts';
import { isForumEngine } from '../records/forum.ts';
import { BOARD_URL, FORUM_URL, HOME_URL, THREAD_URL } from '../records/urls.ts';

/** What speaks for a page being a thread before it is read. Every article passes through here, so all of it is cheap. */
export interface Evidence {
  /** 1 for a hint, 2 for a sign that news sites seldom give, 3 for a plain statement; they add up. */
  points: number;
  /** Whether it speaks of this very page being one thread, and not only of the site being a forum. */
  isOneThread: boolean;
}

const THREAD_TYPE = /DiscussionForumPosting|QAPage/;
const ARTICLE_TYPE = /NewsArticle"|BlogPosting"/;
const NEWS_URL = /\/(?:news|articles?|blogs?|portal\.php|stories|story)[/?-]|\/\/blogs?\.|\/20\d\d[/-]?[01]\d[/-]/i;
const TALK_URL = /\/(?:topic|talk|groups?)\/./i;
const FORUM_TITLE = /[-_|–—•·:].{0,40}(?:forums?\b|community|论坛|論壇|社区|社區|[贴貼]吧|看板|问答|bbs|討論區)/i;
const FORUM_NAME = /forum|bbs|question|answer|postbit|post_?message/;
const TOPIC_NAME = /thread(?!-(?:even|odd|alt))|topic(?!s|-\w+-\w)|discussion|postbody|floor|repl(?:y|ies)/;
/** Blogs write an article's tags into its classes. */
const TAG_CLASS = /(?:tag|category)-\S+/g;
const FORUM_PHRASE =
  /^\s*(?:[楼樓]主|[只仅僅]看(?:[楼樓]主|该作者|該作者|此人|TA)|最佳(?:答案|回答)|(?:Thread|Topic) starter|Original poster|Join Date:?|Joined:|Post Reply|New Topic|Thread Tools|\d+ ?(?:replies|answers|个回答))\s*$/i;
/** Those of them that a board does not show. */
const THREAD_PHRASE = /看|最佳|Join|Reply/i;
/** Comments have replies too, so their count is only a hint. */
const COUNT = /^\d/;
const MAX_PHRASE_LENGTH = 14;
const TIME = /\d:\d\d|\sago\b|[时時钟鐘天月年]前/;
const MAX_TIME_LENGTH = 40;
/** Fewer like texts than this, each with a time, may be chance. */
const MIN_RECORDS = 3;

interface Scan {
  longest: Text | undefined;
  phrases: string[];
}

function scanTexts(page: Page): Scan {
  let longest: Text | undefined;
  const phrases: string[] = [];
  for (const run of page.texts) {
    if (run.textLength > (longest?.textLength ?? 0)) longest = run;
    if (run.textLength <= MAX_PHRASE_LENGTH && FORUM_PHRASE.test(run.text)) phrases.push(run.text.trim());
  }
  return { longest, phrases };
}

/** Whether the page's longest text is one of several like it, with times between them. An article's is not. */
function isOneOfMany(page: Page, longest: Text): boolean {
  const body = closest(
    longest.parent,
    ({ className, tag, type }) => tag === 'td' || (!!className && type.block && tag !== 'p'),
  );
  if (!body) return false;
  const twins = page.all(body.tag).filter(({ className }) => className === body.className);
  const [first, last] = [twins[0], twins.at(-1)];
  if (twins.length < MIN_RECORDS || !first || !last) return false;
  const among = page.texts.slice(first.textStart, last.textEnd);
  const times = sumBy(
    among,
    ({ text, textLength, parent }) => textLength <= MAX_TIME_LENGTH && (parent.tag === 'time' || TIME.test(text)),
  );
  return times >= (body.className ? twins.length / 2 : MIN_RECORDS);
}

/** An element and its ancestors in the body, above any comments, which borrow the words of forums. */
function wrappersOf(inner: Element | undefined): Element[] {
  let wrappers: Element[] = [];
  for (let element = inner; element && element.tag !== 'body'; element = element.parent) {
    if (/comment/i.test(element.className || element.id)) wrappers = [];
    else wrappers.push(element);
  }
  return wrappers;
}

export function evidenceOf(page: Page, context: Context): Evidence {
  const url = page.url?.slice(0, 500) ?? '';
  const data = page.all('script').filter((script) => script.attr('type') === 'application/ld+json');
  const { longest, phrases } = scanTexts(page);
  const around = [...wrappersOf(longest?.parent), ...wrappersOf(page.all('h1').at(-1))];
  const names = around
    .map((element) => element.names)
    .join(' ')
    .replace(TAG_CLASS, '');
  const isTyped =
    data.some(({ raw }) => THREAD_TYPE.test(raw)) || around.some((it) => THREAD_TYPE.test(it.attr('itemtype') ?? ''));
  const isThreadUrl = THREAD_URL.test(url);
  const signs: [holds: boolean, points: number][] = [
    [isTyped, 3],
    [isForumEngine(page, context), 3],
    [isThreadUrl, 2],
    [phrases.some((phrase) => !COUNT.test(phrase)), 2],
    [phrases.some((phrase) => COUNT.test(phrase)), 1],
    [TALK_URL.test(url) && !isThreadUrl, 1],
    [FORUM_URL.test(url), 2],
    [FORUM_NAME.test(names), 2],
    [TOPIC_NAME.test(names), 1],
    [FORUM_TITLE.test(page.title.slice(-100)), 1],
    [(NEWS_URL.test(url) && !isThreadUrl) || data.some(({ raw }) => ARTICLE_TYPE.test(raw)), -2],
    [context.engine === 'wordpress' || page.metas.has('article:published_time'), -1],
    [HOME_URL.test(url) && !isTyped, -9],
  ];
  const points = sumBy(signs, ([holds, worth]) => holds && worth);
  return {
    points: points || Number(!!longest && isOneOfMany(page, longest)),
    isOneThread:
      isTyped || isThreadUrl || (phrases.some((phrase) => THREAD_PHRASE.test(phrase)) && !BOARD_URL.test(url)),
  };
}
