import { Problem } from '../../../domain/problem.ts';
import type { EntryDetails, FeedEntry } from '../../../domain/reading.ts';
import { readFeed } from '../../../extract/feed/index.ts';
import { type Connector, endpoint, refusal } from '../connector.ts';
import { printTerms } from '../keywords.ts';

/** Search engines show a page of HTML, with status 200, when they want a person. */
function notFeed(): Problem {
  return new Problem('unreadable', { en: 'The answer is not a feed.', zh: '返回的内容不是订阅源。' });
}

function checkFeed(status: number, text: string): true {
  const isFeed = /<(?:rss|feed|rdf:RDF)[\s>]|jsonfeed\.org/i.test(text) && !/^\s*<(?:!doctype )?html/i.test(text);
  if (status === 200 && !isFeed) throw notFeed();
  return true;
}

function entriesOf(text: string, url: string, fetchedAt: number): (FeedEntry & EntryDetails)[] {
  const feed = readFeed(text.trimStart(), { url, fetchedAt });
  if (feed?.reading.kind !== 'feed') throw notFeed();
  return feed.reading.entries.map((entry, at) => ({ ...entry, ...feed.hints.entries?.[at] }));
}

/** Any address that answers a query with a feed. */
export const template: Connector = {
  delayMs: 1000,
  firstPages: 1,

  request({ service, key = '', terms }) {
    const fill = (_: string, name: string): string => encodeURIComponent(name === 'key' ? key : printTerms(terms));
    return { url: service.url.replace(/\{(query|key)\}/g, fill) };
  },

  check: ({ status, text }) => checkFeed(status, text),

  read: (feed, { url, fetchedAt }) => ({
    results: entriesOf(feed, url, fetchedAt).map(({ url, title, text, published }) => ({
      url,
      title,
      text,
      published,
    })),
  }),
};

/** Weibo's keyword search, through the user's own RSSHub. */
export const rsshub: Connector = {
  // Weibo bans a hasty bridge.
  delayMs: 5000,
  firstPages: 1,

  request({ service, key, terms }) {
    const words = terms.flatMap(({ text, excluded }) => (excluded ? [] : text)).join(' ');
    return { url: endpoint(service.url, `weibo/keyword/${encodeURIComponent(words)}`, { key }) };
  },

  check({ status, text }) {
    if (status !== 503) return checkFeed(status, text);
    // It answers 503 for one keyword's trouble, which is no reason to pause the others.
    if (/route is empty/i.test(text)) return false;
    throw refusal({
      en: 'It answered HTTP 503: either no post has these keywords, or it cannot reach Weibo (see its log).',
      zh: '它返回 HTTP 503：可能没有含这些关键词的微博，也可能无法访问微博（请查看其日志）。',
    });
  },

  read: (feed, { url, fetchedAt }) => ({
    // An entry's title only repeats the start of its text.
    posts: entriesOf(feed, url, fetchedAt).map(({ url, title = '', text = title, published, author, image }) => ({
      url,
      text,
      published,
      author,
      image,
    })),
  }),
};
