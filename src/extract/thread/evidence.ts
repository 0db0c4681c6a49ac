import type { Context } from '../context.ts';
import { closest, type Element, isElement, type Page, type Text } from '../dom/index.ts';
import { between } from '../records/collections.ts';
import { FORUM_ENGINE } from '../records/forum.ts';
import { kindOf } from '../records/layout.ts';
import { BOARD_URL, FORUM_URL, PROFILE_URL, THREAD_URL } from '../records/urls.ts';

/** What speaks for a page being a thread before it is read. Every article passes through here, so all of it is cheap. */
export interface Evidence {
  /** 1 for a hint, 2 for a sign that news sites seldom give, 3 for a plain statement; they add up. */
  points: number;
  /** Whether it speaks of this very page being one thread, and not only of the site being a forum. */
  isOneThread: boolean;
  /** Whether the page's longest text is one of several by members, as under a submitted link. */
  isMostlyComments: boolean;
}

const THREAD_TYPE = /"(?:DiscussionForumPosting|QAPage)"/;
const ARTICLE_TYPE = /"(?:\w*NewsArticle|BlogPosting)"/;
const NEWS_URL =
  /\/(?:news|articles?|blogs?|portal\.php|stories|story)[/?-]|\/\/(?:news|blogs?)\.|\/20\d\d[/-]?[01]\d[/-]/i;
const FORUM_TITLE =
  /[-_|–—•·:] ?[^-_|]{0,30}(?:forums?\b|community|论坛|論壇|社区|社區|[贴貼]吧|看板|问答|bbs|討論區)[^-_|]{0,20}(?:$|[-_|])/i;
const FORUM_NAME = /forum|bbs|question|answer|postbit|post_?message/;
const TOPIC_NAME = /thread(?!-(?:even|odd|alt))|topic(?!s|-\w+-\w)|discussion|postbody|floor|repl(?:y|ies)/;
const FORUM_PHRASE =
  /^\s*(?:[楼樓]主|只看(?:[楼樓]主|该作者|此人|TA)|[仅僅]看[楼樓]主|Thread starter|Original poster|Join Date:?|Joined:|Post Reply|New Topic|Thread Tools|發信站)\s*$/i;
const MAX_PHRASE_LENGTH = 14;
const COMMENT_NAME = /comment|comtr/;
/** A post's text lies within so many levels of the post's own element. */
const MAX_RECORD_LEVELS = 10;

function scanTexts(page: Page): { longest: Text | undefined; hasPhrase: boolean } {
  let longest: Text | undefined;
  let hasPhrase = false;
  for (const run of page.texts) {
    if (run.textLength > (longest?.textLength ?? 0)) longest = run;
    if (run.textLength <= MAX_PHRASE_LENGTH && !hasPhrase) hasPhrase = FORUM_PHRASE.test(run.text);
  }
  return { longest, hasPhrase };
}

/** Whether a text stands in one of several like elements, each with a link to a member or named as a comment. */
function isInMembersRecord(page: Page, run: Text): boolean {
  const isMembers = (record: Element): boolean =>
    COMMENT_NAME.test(record.names) ||
    between(page.all('a'), ({ index }) => index, record.index, record.end)
      .slice(0, 4)
      .some((link) => PROFILE_URL.test(link.attr('href') ?? ''));
  return !!closest(run.parent, (record) => {
    if (!record.links || record.depth < run.parent.depth - MAX_RECORD_LEVELS) return false;
    const kind = kindOf(record);
    const twin = record.parent?.children.find(
      (it) => it !== record && it.tag === record.tag && it.links && kindOf(it) === kind,
    );
    return !!twin && isElement(twin) && isMembers(record) && isMembers(twin);
  });
}

export function evidenceOf(page: Page, { engine = '' }: Context): Evidence {
  const url = page.url?.slice(0, 500) ?? '';
  const data = page.all('script').filter((script) => script.attr('type') === 'application/ld+json');
  const { longest, hasPhrase } = scanTexts(page);
  const inner = [longest?.parent, page.all('h1').at(-1)];
  const isTyped =
    data.some(({ raw }) => THREAD_TYPE.test(raw)) ||
    inner.some((it) => closest(it, (element) => /DiscussionForumPosting|QAPage/.test(element.attr('itemtype') ?? '')));
  const isNamed = (name: RegExp): boolean =>
    inner.some((it) => closest(it, ({ names, tag }) => tag !== 'body' && name.test(names)));
  const isThreadUrl = THREAD_URL.test(url);
  const isForum = FORUM_ENGINE.test(engine) && page.all('body')[0]?.id !== 'nv_portal';
  const isForumUrl = FORUM_URL.test(url);
  const isNews = (NEWS_URL.test(url) && !isThreadUrl) || data.some(({ raw }) => ARTICLE_TYPE.test(raw));
  const signs: [boolean, number][] = [
    [isTyped, 3],
    [isForum, 3],
    [isThreadUrl, 2],
    [hasPhrase, 2],
    [isForumUrl, 2],
    [FORUM_TITLE.test(page.title.slice(-100)), 1],
    [isNamed(FORUM_NAME), 2],
    [isNamed(TOPIC_NAME), 1],
    [isNews, -2],
  ];
  return {
    points: signs.reduce((sum, [holds, points]) => sum + (holds ? points : 0), 0),
    isOneThread: isTyped || isThreadUrl || (hasPhrase && !BOARD_URL.test(url)),
    isMostlyComments: !isNews && !!longest && isInMembersRecord(page, longest),
  };
}
