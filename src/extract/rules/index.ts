import { unescape as unescapeUrl } from 'node:querystring';
import type { Extraction } from '../../domain/reading.ts';
import type { PageKind, Rule, Rules } from '../../domain/rules.ts';
import type { Context } from '../context.ts';
import type { Page } from '../dom/index.ts';
import { readPage } from '../read-page.ts';
import { timeContextOf } from '../records/times.ts';
import { applyToArticle } from './article.ts';
import type { Job } from './fields.ts';
import { find, whole } from './find.ts';
import { applyToList } from './list.ts';
import { compilePattern } from './pattern.ts';
import { applyToThread } from './thread.ts';

export { filtered } from './filter.ts';

type ReadableKind = Exclude<PageKind, 'other'>;

/** Users write addresses as their browser shows them, with Chinese unescaped. */
function forcedKind({ kinds = [] }: Rules, { url = '' }: Page): PageKind | undefined {
  const spellings = [url, unescapeUrl(url)];
  return kinds.find((rule) => spellings.some((spelling) => compilePattern(rule.url).test(spelling)))?.kind;
}

/**
 * A rule that finds the substance of a page shows its kind, where automatic reading found nothing to read, or took it
 * for the kind of document that the source has no rules for. A list is left alone: it may well have a `.content` too.
 */
function impliedKind({ article, thread, list }: Rules, page: Page, seeming: string): ReadableKind | undefined {
  const finds = (rule: Rule | undefined): boolean => !!rule && find(rule, whole(page)).length > 0;
  const unread = seeming === 'other';
  if ((unread || (seeming === 'article' && !article)) && finds(thread?.post ?? thread?.text)) return 'thread';
  if ((unread || (seeming === 'thread' && !thread)) && finds(article?.text)) return 'article';
  return unread && finds(list?.block ?? list?.links) ? 'list' : undefined;
}

function overridden(job: Job, rules: Rules, { reading, hints }: Extraction): Extraction {
  if (reading.kind === 'article' && rules.article)
    return { reading: applyToArticle(job, rules.article, reading), hints };
  if (reading.kind === 'thread' && rules.thread) return applyToThread(job, rules.thread, reading, hints);
  if (reading.kind === 'list' && rules.list) return applyToList(job, rules.list, reading, hints);
  return { reading, hints };
}

/** Reads a page automatically, and then overrides what the rules name and find. */
export function readByRules(page: Page, context: Context, rules: Rules): Extraction {
  const forced = forcedKind(rules, page);
  if (forced === 'other') return { reading: { kind: 'other', url: page.url, reason: 'skipped' }, hints: {} };
  const automatic = readPage(page, context, forced);
  const implied = forced ? undefined : impliedKind(rules, page, automatic.reading.kind);
  const job: Job = { page, times: timeContextOf(context), failed: [] };
  const { reading, hints } = overridden(job, rules, implied ? readPage(page, context, implied) : automatic);
  return { reading, hints: job.failed.length ? { ...hints, failedRules: job.failed } : hints };
}
