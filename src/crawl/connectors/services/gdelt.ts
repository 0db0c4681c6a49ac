import { z } from 'zod';
import { DAY_MS, HOUR_MS } from '../../../text/zone.ts';
import { type Connector, endpoint, excerpt, refusal, throttled } from '../connector.ts';
import { expectJson, soundItems } from '../json.ts';
import { printTerms } from '../keywords.ts';
import { isoTime } from '../values.ts';

const MAX_RECORDS = 250;

/** An article may enter the index well after the time at which it was seen. */
const OVERLAP_MS = 2 * HOUR_MS;
const FIRST_WINDOW_MS = 7 * DAY_MS;

/** It searches three months. */
const MAX_WINDOW_MS = 85 * DAY_MS;

const answer = z.object({ articles: z.array(z.unknown()).optional() });
const article = z.object({
  url: z.string(),
  title: z.string().optional(),
  seendate: z.string().regex(/^\d{8}T\d{6}Z$/),
});

const stamp = (instant: number): string => new Date(instant).toISOString().replace(/\D/g, '').slice(0, 14);

/** Titles come with control characters and stray backslashes, which JSON forbids. */
function mended(text: string): string {
  return text
    .replace(/\p{Cc}/gu, ' ')
    .replace(/\\(["\\/bfnrt]|u[\da-fA-F]{4})?/g, (whole, legal) => (legal ? whole : ''));
}

export const gdelt: Connector = {
  delayMs: 5500,
  firstPages: 4,

  request({ service, terms, paging }) {
    const now = Date.now();
    const start = paging.since
      ? Math.max(Number(paging.since) - OVERLAP_MS, now - MAX_WINDOW_MS)
      : now - FIRST_WINDOW_MS;
    const params = { mode: 'artlist', format: 'json', sort: 'datedesc', maxrecords: String(MAX_RECORDS) };
    const window = { startdatetime: stamp(start), enddatetime: paging.until ?? stamp(now) };
    return { url: endpoint(service.url, 'api/v2/doc/doc', { query: printTerms(terms), ...params, ...window }) };
  },

  check({ status, text }) {
    if (status !== 200) return true;
    if (/^\s*\{/.test(text)) return Boolean(expectJson(mended(text), answer));
    if (!text.trim()) return false;
    if (/limit requests|too many requests/i.test(text)) throw throttled(30_000);
    throw refusal({ en: `It refused the keywords: ${excerpt(text)}`, zh: `它拒绝了这些关键词：${excerpt(text)}` });
  },

  read(text, { paging, fetchedAt }) {
    const { articles = [] } = expectJson(mended(text), answer);
    const found = soundItems(articles, article);
    const results = found.map(({ url, title, seendate }) => ({
      url,
      title: title?.trim() || undefined,
      published: isoTime(seendate.replace(/(....)(..)(..)T(..)(..)/, '$1-$2-$3T$4:$5:')),
    }));
    // It has no pages, so a full answer is followed by the window that ends at its oldest article.
    const until = found.map(({ seendate }) => seendate.replace(/\D/g, '')).sort()[0];
    const next = articles.length >= MAX_RECORDS && until !== paging.until ? { until } : undefined;
    return { results, next, cursor: String(fetchedAt) };
  },
};
