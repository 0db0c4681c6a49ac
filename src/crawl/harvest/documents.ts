import type { LinkContext, PreparedDocument } from '../../domain/frontier.ts';
import type { ArticleReading, PageHints, ThreadReading } from '../../domain/reading.ts';
import { digestOf, prepareDocument } from '../prepare.ts';
import { cleanUrl, siteOf, urlKey } from '../url.ts';

/** The feed or list that led here fills in what the page itself does not say. */
export function articleDocument(
  url: URL,
  article: ArticleReading,
  context: LinkContext,
  timezone: string,
): PreparedDocument {
  const { lang, text, source, section } = article;
  const {
    title = context.title,
    published = context.published,
    author = context.author,
    image = context.image,
  } = article;
  const content = {
    url: cleanUrl(url),
    site: siteOf(url),
    lang,
    title,
    text,
    published,
    author,
    source,
    image,
    section,
  };
  return prepareDocument(urlKey(url), { kind: 'article', ...content }, timezone);
}

export function postDocuments(url: URL, thread: ThreadReading, hints: PageHints, timezone: string): PreparedDocument[] {
  const { lang, title, views, replies } = thread;
  const shared = {
    kind: 'post',
    url: cleanUrl(url),
    thread: cleanUrl(url),
    site: siteOf(url),
    lang,
    title,
    views,
    replies,
  } as const;
  return thread.posts.flatMap((post, i) => {
    const id = hints.postIds?.[i] ?? digestOf(`${post.author}\n${post.text}`);
    return post.text ? prepareDocument(`${urlKey(url)}#${id}`, { ...shared, ...post }, timezone) : [];
  });
}
