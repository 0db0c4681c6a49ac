import { z } from 'zod';
import { type Connector, endpoint, type Post, refusal, throttled } from '../connector.ts';
import { expectJson, parseJson, soundItems } from '../json.ts';
import type { Term } from '../keywords.ts';
import { isoTime, plainText } from '../values.ts';

const PAGE_SIZE = 40;

const timeline = z.array(z.looseObject({ id: z.string() }));

const status = z.object({
  uri: z.string().nullish(),
  url: z.string().nullish(),
  created_at: z.string(),
  content: z.string(),
  spoiler_text: z.string().nullish(),
  visibility: z.string().default('public'),
  language: z.string().nullish(),
  replies_count: z.int32().nullish(),
  account: z.object({ acct: z.string() }).optional(),
  media_attachments: z.array(z.object({ type: z.string(), url: z.string().nullish() })).optional(),
});

const tagOf = (text: string): string => text.replace(/[^\p{L}\p{N}\p{M}_]/gu, '');

/** Plain words run together, as people write a name in a hashtag. Words marked with # are tags of their own. */
function tagsOf(terms: Term[]): string[] {
  const texts = terms.flatMap(({ text, excluded }) => (excluded ? [] : text));
  const words = texts.filter((text) => !text.startsWith('#')).join('');
  return [words, ...texts.filter((text) => text.startsWith('#'))].map(tagOf).filter(Boolean);
}

function postOf(each: z.output<typeof status>): Post {
  return {
    url: each.url ?? each.uri ?? '',
    text: [each.spoiler_text, plainText(each.content)].filter(Boolean).join('\n'),
    published: isoTime(each.created_at),
    author: each.account?.acct,
    lang: each.language?.split('-')[0],
    replies: each.replies_count ?? undefined,
    image: each.media_attachments?.find(({ type }) => type === 'image')?.url ?? undefined,
  };
}

export const mastodon: Connector = {
  // 300 in five minutes.
  delayMs: 1100,
  firstPages: 5,

  request({ service, key, terms, paging }) {
    const [tag = '', ...others] = tagsOf(terms);
    const url = endpoint(service.url, `api/v1/timelines/tag/${encodeURIComponent(tag)}`, {
      limit: String(PAGE_SIZE),
      'all[]': others,
      'none[]': terms.flatMap(({ text, excluded }) => (excluded ? tagOf(text) : [])),
      since_id: paging.since,
      max_id: paging.before,
    });
    return { url, headers: key ? { authorization: `Bearer ${key}` } : undefined };
  },

  check({ status, headers, text }) {
    if (status === 429 && headers['x-ratelimit-reset'])
      throw throttled(Date.parse(headers['x-ratelimit-reset']) - Date.now());
    if (status === 401 || status === 422) {
      throw refusal({ en: 'This server needs a valid access token.', zh: '该服务器需要有效的访问令牌。' });
    }
    // Nobody has used the tag yet.
    if (status === 404 && parseJson(text, z.object({ error: z.string() }))) return false;
    return status !== 200 || expectJson(text, timeline).length > 0;
  },

  read(text, { paging }) {
    const all = expectJson(text, timeline);
    const before = all.at(-1)?.id;
    return {
      // With a token, a server might show what only that account may see.
      posts: soundItems(all, status)
        .filter(({ visibility }) => visibility === 'public')
        .map(postOf),
      next: all.length >= PAGE_SIZE && before !== paging.before ? { before } : undefined,
      cursor: all[0]?.id,
    };
  },
};
