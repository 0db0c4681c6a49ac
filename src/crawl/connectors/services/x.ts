import { decodeHTMLStrict } from 'entities/decode';
import { z } from 'zod';
import { DAY_MS, HOUR_MS } from '../../../text/zone.ts';
import { type Connector, endpoint, excerpt, refusal, throttled } from '../connector.ts';
import { expectJson, parseJson, soundItems } from '../json.ts';
import { printTerms } from '../keywords.ts';
import { isoTime } from '../values.ts';

/** It searches seven days, and refuses a `since_id` from before them. */
const MAX_CURSOR_AGE_MS = 7 * DAY_MS - HOUR_MS;

const fault = z.object({ title: z.string().optional(), detail: z.string().optional(), message: z.string().optional() });

const answer = fault.extend({
  data: z.array(z.unknown()).optional(),
  errors: z.array(fault).optional(),
  meta: z.object({ next_token: z.string().optional() }).optional(),
});

const post = z.object({
  id: z.string().regex(/^\d+$/),
  text: z.string(),
  created_at: z.string().optional(),
  lang: z.string().optional(),
  note_tweet: z.object({ text: z.string() }).optional(),
  public_metrics: z
    .object({ reply_count: z.int32(), impression_count: z.int32() })
    .partial()
    .optional()
    .catch(undefined),
});

function sinceId(cursor = ''): string | undefined {
  const [id, postedAt] = cursor.split(' ');
  return Number(postedAt) > Date.now() - MAX_CURSOR_AGE_MS ? id : undefined;
}

export const x: Connector = {
  // 450 in fifteen minutes.
  delayMs: 2100,
  firstPages: 1,
  billing: { least: 10, most: 100, count: (text) => expectJson(text, answer).data?.length ?? 0 },

  request({ service, key, terms, paging, paidFor }) {
    // Authors are not asked for: X bills them apart from posts, and so beyond the cap.
    const url = endpoint(service.url, '2/tweets/search/recent', {
      query: `${printTerms(terms, /^(?!(?:OR|AND)$)[#$]?[\p{L}\p{N}]+$/u)} -is:retweet`,
      max_results: String(paidFor),
      'tweet.fields': 'created_at,lang,note_tweet,public_metrics',
      since_id: sinceId(paging.since),
      next_token: paging.token,
    });
    return { url, headers: { authorization: `Bearer ${key}` } };
  },

  check({ status, headers, text }) {
    const reset = headers['x-rate-limit-reset'];
    if (status === 429 && reset) throw throttled(Number(reset) * 1000 - Date.now());
    if (status === 401) throw refusal({ en: 'It does not accept the key.', zh: '它不接受该密钥。' });
    if (status === 429 || status >= 500) return true;
    const reply = status === 200 ? expectJson(text, answer) : parseJson(text, answer);
    if (reply?.data?.length) return true;
    const { message, title, detail = message ?? title } = reply?.errors?.[0] ?? reply ?? {};
    if (!detail) return status !== 200;
    throw refusal({ en: `It refused the search: ${excerpt(detail)}`, zh: `它拒绝了这次搜索：${excerpt(detail)}` });
  },

  read(text, { fetchedAt }) {
    const { data, meta } = expectJson(text, answer);
    const found = soundItems(data, post);
    const posts = found.map((each) => ({
      url: `https://x.com/i/web/status/${each.id}`,
      text: decodeHTMLStrict(each.note_tweet?.text ?? each.text)
        .replace(/\s*\n\s*/g, '\n')
        .trim(),
      published: isoTime(each.created_at),
      lang: each.lang?.length === 2 ? each.lang : undefined,
      replies: each.public_metrics?.reply_count,
      views: each.public_metrics?.impression_count,
    }));
    const [newest] = found;
    return {
      posts,
      next: meta?.next_token ? { token: meta.next_token } : undefined,
      cursor: newest && `${newest.id} ${Date.parse(newest.created_at ?? '') || fetchedAt}`,
    };
  },
};
