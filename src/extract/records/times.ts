import { findTimes, type TimeContext } from '../../text/dates/index.ts';
import type { Context } from '../context.ts';

/** Room for "at", "on" or a count beside a date. */
const MAX_LEFT_OVER = 3;

export function timeContextOf({ now, lang, timezone }: Context): TimeContext {
  return { now, lang, zone: timezone };
}

export function isOnlyTime(text: string, context: TimeContext): boolean {
  const [time] = findTimes(text, context);
  return !!time && text.length - (time.end - time.start) <= MAX_LEFT_OVER;
}
