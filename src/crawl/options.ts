import { type Message, Problem } from '../domain/problem.ts';
import type { SourceOptions } from '../domain/source.ts';
import { checkPattern, checkRules } from '../extract/rules/check.ts';
import { nextCronTime } from './schedule.ts';
import { tidyAddress } from './url.ts';

function refuseCron(message: Message, cause?: unknown): never {
  throw new Problem('invalid', message, { cause, details: { field: 'options.cron' } });
}

function checkCron(pattern: string): void {
  const message = {
    en: `"${pattern}" is no cron pattern that ever comes: give minute, hour, day, month and weekday, as in "*/30 8-18 * * 1-5".`,
    zh: `“${pattern}”不是会触发的 cron 表达式：请依次给出分、时、日、月、星期，如“*/30 8-18 * * 1-5”。`,
  };
  let next: number | undefined;
  try {
    next = nextCronTime(pattern, Date.now());
  } catch (cause) {
    refuseCron(message, cause);
  }
  // The library also takes a single moment, which is no schedule.
  if (!next || pattern.includes(':')) refuseCron(message);
}

/** Checks what a schema cannot, so that a crawl meets no bad selector, pattern or schedule. Returns them tidied. */
export function checkOptions<Options extends SourceOptions | undefined>(options: Options): Options {
  const { rules, cron, intervalMinutes, sections } = options ?? {};
  if (rules) checkRules(rules);
  for (const name of ['include', 'exclude'] as const)
    for (const [i, pattern] of (options?.[name] ?? []).entries()) checkPattern(pattern, `${name}.${i}`);
  if (cron && intervalMinutes)
    refuseCron({ en: 'Give an interval or a cron pattern, not both.', zh: '采集间隔和 cron 表达式只能设置一个。' });
  if (cron) checkCron(cron);
  return sections ? { ...options, sections: sections.map((url) => tidyAddress(url).href) } : options;
}
