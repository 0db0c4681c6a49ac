import type { Harvest, LinkContext, PreparedDocument } from '../../domain/frontier.ts';
import type { PageHints, Post, ThreadReading } from '../../domain/reading.ts';
import { digestOf, prepareDocument } from '../prepare.ts';
import { cleanUrl, siteOf, urlKey } from '../url.ts';
import { firstPageOf } from './addresses.ts';
import { nextLink, type Place } from './links.ts';

/** One author may well say "bump" twice, but repeats nothing longer than this word for word. */
const MAX_REPEATED_LENGTH = 60;

const contentOf = ({ author, text }: Post): string => digestOf(`${author}\n${text}`);

/** phpBB names the board in a thread's address, and XenForo the title. Either may change. */
function threadKey(address: string): string {
  const url = new URL(address);
  if (url.pathname.endsWith('/viewtopic.php') && url.searchParams.has('t')) url.searchParams.delete('f');
  return urlKey(url)
    .replace(/(\/threads\/)[^/]+\.(\d+)/, '$1$2')
    .replace(/\/$/, '');
}

/** A post that has no id on its site is known by what it says, and a short one also by its page and its turn there. */
function postKeys(url: URL, posts: Post[], hints: PageHints, thread: NonNullable<LinkContext['thread']>): string[] {
  const seen = new Map<string, number>();
  const page = cleanUrl(url) === thread.url ? '' : digestOf(urlKey(url));
  return posts.map((post, i) => {
    const id = hints.postIds?.[i];
    if (id) return id;
    const content = contentOf(post);
    // Some forums show the opening post again on every page.
    if (post.text.length > MAX_REPEATED_LENGTH || (i === 0 && (!page || content === thread.opening))) {
      seen.set(content, 1);
      return content;
    }
    seen.set(content, (seen.get(content) ?? 0) + 1);
    return `${content}.${page}.${seen.get(content)}`;
  });
}

function threadOf(
  url: URL,
  { posts: [first] }: ThreadReading,
  context: LinkContext,
): NonNullable<LinkContext['thread']> {
  return context.thread ?? { url: firstPageOf(url), opening: first && contentOf(first) };
}

/** One document for each post, keyed by its thread and not by the page that it happens to be on. */
export function postDocuments(
  url: URL,
  reading: ThreadReading,
  hints: PageHints,
  context: LinkContext,
  timezone: string,
): PreparedDocument[] {
  const { lang, title, views, replies, posts } = reading;
  const thread = threadOf(url, reading, context);
  const shared = {
    kind: 'post',
    url: cleanUrl(url),
    thread: thread.url,
    site: siteOf(url),
    lang,
    title,
    views,
    replies,
  } as const;
  const [prefix, keys] = [threadKey(thread.url), postKeys(url, posts, hints, thread)];
  return posts.flatMap((post, i) =>
    post.text ? prepareDocument(`${prefix}#${keys[i]}`, { ...shared, ...post }, timezone) : [],
  );
}

export function harvestThread(place: Place, reading: ThreadReading, hints: PageHints, timezone: string): Harvest {
  const { url, origin } = place;
  const context = { thread: threadOf(url, reading, origin.context) };
  return {
    documents: postDocuments(url, reading, hints, origin.context, timezone),
    links: [],
    drops: {},
    role: 'thread',
    next: nextLink(place, reading.next, { role: 'thread', parentId: origin.parentId ?? origin.urlId, context }),
  };
}
