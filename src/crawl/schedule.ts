import { Cron } from 'croner';
import type { Run, Source } from '../domain/source.ts';
import { HOUR_MS, MINUTE_MS, parseOffset } from '../text/zone.ts';

const MIN_INTERVAL_MS = MINUTE_MS;
const MAX_INTERVAL_MS = 15 * MINUTE_MS;

/** A failing source is never abandoned. */
const MAX_BACK_OFF_MS = 6 * HOUR_MS;

type Scheduled = Pick<Source, 'options' | 'intervalMs'>;

/** The next moment of a five-field cron pattern, if it has one. Throws if it is malformed. */
export function nextCronTime(pattern: string, now: number, timezone?: string): number | undefined {
  const offset = parseOffset(timezone ?? '');
  const zone = offset === undefined ? { timezone } : { utcOffset: offset };
  return new Cron(pattern, { mode: '5-part', ...zone }).nextRun(new Date(now))?.getTime();
}

/** When a working source is next looked at. `timezone` places a cron pattern, unless the source has its own. */
export function nextLookAt(
  { options, intervalMs = MIN_INTERVAL_MS }: Scheduled,
  now: number,
  timezone?: string,
): number {
  const { cron, intervalMinutes } = options;
  if (cron) return nextCronTime(cron, now, options.timezone ?? timezone) ?? now + MAX_BACK_OFF_MS;
  return now + (intervalMinutes ? intervalMinutes * MINUTE_MS : Math.min(intervalMs, MAX_INTERVAL_MS));
}

/** Without a schedule of its own, a source is looked at sooner after a run that found something, and later after one that did not. */
export function planNextRun(
  source: Source,
  run: Run,
  now: number,
  timezone?: string,
): { failures: number; intervalMs: number; nextRunAt: number } {
  const previous = source.intervalMs ?? MIN_INTERVAL_MS;
  const adapted = Math.max(Math.round(previous * (run.tallies.stored ? 0.5 : 1.25)), MIN_INTERVAL_MS);
  const { cron, intervalMinutes } = source.options;
  const usualAt = nextLookAt({ ...source, intervalMs: adapted }, now, timezone);
  if (!run.error) return { failures: 0, intervalMs: usualAt - now, nextRunAt: usualAt };
  const retryAt = now + Math.min(MIN_INTERVAL_MS * 2 ** source.failures, MAX_BACK_OFF_MS);
  // A cron pattern also says when not to come.
  const nextRunAt = cron ? usualAt : intervalMinutes ? Math.max(usualAt, retryAt) : retryAt;
  return { failures: source.failures + 1, intervalMs: previous, nextRunAt };
}
