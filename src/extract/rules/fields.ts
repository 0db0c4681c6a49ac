import type { Rule } from '../../domain/rules.ts';
import type { TimeContext } from '../../text/dates/index.ts';
import type { Page } from '../dom/index.ts';
import { find, type Piece, whole } from './find.ts';
import { first, linksIn } from './values.ts';

/** What applying a source's rules to one page needs and finds. */
export interface Job {
  page: Page;
  times: TimeContext;
  /** Collects the rules that gave nothing, by names such as `article.title`. */
  failed: string[];
}

/** What a rule gives on the whole page. If that is nothing, it is reported as failed. */
export function fieldOf<T>(
  job: Job,
  name: string,
  rule: Rule | undefined,
  read: (piece: Piece) => T | undefined,
  options?: { links: boolean },
): T | undefined {
  if (!rule) return undefined;
  const value = first(find(rule, whole(job.page), options), read);
  if (value === undefined) job.failed.push(name);
  return value;
}

export function nextOf(job: Job, kind: string, rule: Rule | undefined, automatic?: string): string | undefined {
  // Most articles and threads have one page, so there a rule has failed only if a next page is in sight.
  const failed = kind === 'list' || automatic ? job.failed : [];
  const read = (piece: Piece): string | undefined =>
    linksIn(piece, rule?.template).find(({ url }) => url !== job.page.url)?.url;
  return fieldOf({ ...job, failed }, `${kind}.next`, rule, read, { links: true }) ?? automatic;
}
