import { z } from 'zod';
import type { Harvest, Link, PageOrigin } from '../../domain/frontier.ts';
import type { Extraction } from '../../domain/reading.ts';
import { urlKey } from '../url.ts';
import type { Post } from './connector.ts';
import { expectJson, soundItems } from './json.ts';
import { discourseLink } from './seeds.ts';
import { isoTime, plainText, postDocuments } from './values.ts';

/** Its default limit is 200 requests a minute. */
export const DISCOURSE_DELAY_MS = 320;

/** As many as its own pages ask for. */
const POSTS_A_REQUEST = 20;

/** Posts of other types say that a topic was closed, moved or pinned. */
const REGULAR_POST = 1;

/** A forum may live in a folder. What follows that is one of these. */
const ROUTE = /\/(?:latest|new|top|hot|categories|tags?|c|t|u|about|search)(?:\.json$|\/|$).*/;

const list = z.object({
  topic_list: z.object({ topics: z.array(z.unknown()), more_topics_url: z.string().nullish() }),
});

const listed = z.object({
  id: z.int(),
  bumped_at: z.string().nullish(),
  posts_count: z.int().nullish(),
});

const topic = z.object({
  title: z.string().optional(),
  views: z.int32().optional(),
  posts_count: z.int32().optional(),
  post_stream: z.object({ posts: z.array(z.unknown()), stream: z.array(z.int()).optional() }),
});

const post = z.object({
  id: z.int(),
  cooked: z.string(),
  username: z.string().nullish(),
  created_at: z.string().optional(),
  post_number: z.int().optional(),
  post_type: z.int().default(REGULAR_POST),
  hidden: z.boolean().nullish(),
});

function rootOf({ origin, pathname }: URL): string {
  return origin + pathname.replace(ROUTE, '').replace(/\/$/, '');
}

/** The JSON for what a pasted address shows: one topic, one category or tag, or else the whole forum. */
function startOf(url: URL): string {
  const route = url.pathname.match(ROUTE)?.[0] ?? '';
  const topicId = route.match(/^\/t\/(?:(?!\d+(?:\/|$))[^/]+\/)?(\d+)/)?.[1];
  if (topicId) return `${rootOf(url)}/t/${topicId}.json`;
  const part = route.match(/^\/(?:c|tag)\/.+?(?=\/l\/|\/?$)/)?.[0];
  return `${rootOf(url)}${part ? `${part}/l` : ''}/latest.json`;
}

/** Hands a source over to Discourse's JSON, which it reads from then on. */
export function harvestDiscourseHome(url: string, { rank }: PageOrigin, { hints }: Extraction): Harvest {
  const base = startOf(new URL(url));
  const identified = { kind: 'forum', name: hints.title, via: { connector: 'discourse', base } } as const;
  return { documents: [], links: [discourseLink(base, { depth: 0, rank })], drops: {}, identified };
}

/** Topics come in order of their last activity, and one is read again only when that has moved. */
function harvestList(text: string, url: URL, origin: PageOrigin): Harvest {
  const { topics, more_topics_url } = expectJson(text, list).topic_list;
  const links = soundItems(topics, listed).map(({ id, bumped_at, posts_count }) =>
    discourseLink(`${rootOf(url)}/t/${id}.json`, {
      depth: 1,
      rank: -Math.round(Date.parse(bumped_at ?? '') / 1000) || origin.rank,
      signature: `${bumped_at} ${posts_count}`,
      paged: true,
    }),
  );
  const last = links.at(-1);
  // `more_topics_url` may lack its `.json`, so only its presence counts.
  const nextUrl = new URL(`?page=${Number(url.searchParams.get('page')) + 1}`, url).href;
  const next = more_topics_url && last ? discourseLink(nextUrl, { depth: 0, rank: last.rank + 1 }) : undefined;
  return { documents: [], links, next, drops: {} };
}

/** A topic brings its first posts and the ids of all. Its cursor is the highest id, so only later ones are asked for. */
function harvestTopic(text: string, url: URL, origin: PageOrigin, timezone: string): Harvest {
  const { title = origin.context.title, views, posts_count, post_stream } = expectJson(text, topic);
  const thread = url.href.replace(/(?:\/posts)?\.json(?:\?.*)?$/, '');
  const replies = posts_count && posts_count - 1;
  const given = soundItems(post_stream.posts, post);
  const posts = given
    .filter(({ post_type, hidden }) => post_type === REGULAR_POST && !hidden)
    .map(
      (each): Post => ({
        key: `${urlKey(new URL(thread))}#${each.id}`,
        url: `${thread}/${each.post_number ?? ''}`,
        text: plainText(each.cooked),
        author: each.username ?? undefined,
        published: isoTime(each.created_at),
        ...{ thread, title, views, replies },
      }),
    );
  const stream = url.search ? [] : (post_stream.stream ?? []);
  const known = Number(origin.cursor ?? 0);
  const wanted = stream.filter((id) => id > known && !given.some((each) => each.id === id));
  const links: Link[] = [];
  for (let at = 0; at < wanted.length; at += POSTS_A_REQUEST) {
    const query = wanted
      .slice(at, at + POSTS_A_REQUEST)
      .map((id) => `post_ids[]=${id}`)
      .join('&');
    links.push(
      discourseLink(`${thread}/posts.json?${query}`, { depth: origin.depth, rank: origin.rank, context: { title } }),
    );
  }
  const cursor = String(stream.reduce((highest, id) => Math.max(highest, id), known));
  return { documents: postDocuments(posts, timezone), links, drops: {}, cursor };
}

export function harvestDiscourse(text: string, url: URL, origin: PageOrigin, timezone: string): Harvest {
  return url.pathname.endsWith('/latest.json')
    ? harvestList(text, url, origin)
    : harvestTopic(text, url, origin, timezone);
}
