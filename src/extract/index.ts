import { MAX_PAGE_BYTES } from '../domain/limits.ts';
import { Problem } from '../domain/problem.ts';
import type { Extraction, RawPage } from '../domain/reading.ts';
import type { Rules } from '../domain/rules.ts';
import type { Context } from './context.ts';
import { decode } from './decode.ts';
import { parseHtml } from './dom/index.ts';
import { readFeed, withoutLead } from './feed/index.ts';
import { gunzipIfNeeded } from './gzip.ts';
import { engineOf, hintsOf } from './hints.ts';
import { pageLanguage } from './language.ts';
import { withEmbeddedRows } from './list/embedded.ts';
import { readPage } from './read-page.ts';
import { filtered, readByRules } from './rules/index.ts';
import { readThread } from './thread/index.ts';

export interface ExtractOptions {
  /** Overrides what the page and its headers declare. */
  encoding?: string;
  /** The zone of times that name none. By default +08:00 on a Chinese page. */
  timezone?: string;
  /** Whether to list every link in `hints.anchors`. */
  anchors?: boolean;
  /** Whether a forum led here. A post that is alone on its page may look like an article. */
  onForum?: boolean;
  /** A source's own rules, as `checkRules` returns them. */
  rules?: Rules;
}

function tooLarge(): Problem {
  const limit = `${MAX_PAGE_BYTES / 2 ** 20} MiB`;
  return new Problem('too-large', { en: `This page is larger than ${limit}.`, zh: `该网页超过 ${limit}。` });
}

/** Reads a page of any kind. Throws a `Problem` if it is too large, or is not text in the expected encoding. */
export function extract(raw: RawPage, options: ExtractOptions = {}): Extraction {
  const bytes = withoutLead(gunzipIfNeeded(raw.bytes));
  const text = decode({ ...raw, bytes }, options.encoding);
  const feed = readFeed(text, raw, options.timezone);
  if (feed) return feed;
  if (bytes.length > MAX_PAGE_BYTES) throw tooLarge();
  const { rules } = options;
  const page = filtered(withEmbeddedRows(parseHtml(text, raw.url)), rules?.filters);
  const lang = pageLanguage(page);
  const timezone = options.timezone ?? (lang === 'zh' ? '+08:00' : undefined);
  const context: Context = { now: raw.fetchedAt, timezone, lang, engine: engineOf(page) };
  const found = rules ? readByRules(page, context, rules) : readPage(page, context);
  const mayBePost = options.onForum && found.reading.kind === 'article' && !rules?.kinds && !rules?.article;
  const { reading, hints } = (mayBePost && readThread(page, context, true)) || found;
  return { reading, hints: { ...hintsOf(page, context.engine, options.anchors), ...hints } };
}
