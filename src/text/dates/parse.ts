import { defaultZone, formatOffset, offsetAt, wallClockAt } from '../zone.ts';
import { readClock } from './clock.ts';
import { findTimes, narrow } from './find.ts';
import { resolve } from './resolve.ts';
import type { Draft, FoundTime, TimeContext } from './types.ts';

/** Seconds or milliseconds since 1970, from 2001 to 2039. */
const EPOCH = /^(?:\/Date\()?((?:1\d|2[01])\d{8})(?:\d{3}|\.\d{1,9})?(?:\)\/)?$/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)[T\s_-]?(\d\d)(\d\d)(\d\d)?(Z|[+-]\d\d:?\d\d)?$/;
/** Room for the longest form, with a weekday, a label and a zone's full name. */
const MAX_LENGTH = 160;

/** A stamp has no offset of its own, so it is shown in the page's. */
function fromEpoch(seconds: number, end: number, context: TimeContext): Draft {
  const zone = context.zone ?? defaultZone(context.lang);
  const { year, month, day, hour, minute, second } = wallClockAt(zone, seconds * 1000);
  const exact = formatOffset(offsetAt(zone, seconds * 1000));
  return { end, when: { year, month, day }, clock: { end, hour, minute, second, zone: exact } };
}

/** Lists show only the time of day for what came out in the last day. */
function fromClock(text: string, context: TimeContext): FoundTime | undefined {
  const clock = readClock(text, 0, context);
  if (clock?.end !== text.length) return undefined;
  const daysAgo = (count: number): FoundTime | undefined =>
    resolve({ end: clock.end, when: { count, unit: 'day' }, clock }, 0, context);
  const today = daysAgo(0);
  return today && today.instant > context.now ? daysAgo(1) : today;
}

function parseTrimmed(text: string, context: TimeContext): FoundTime | undefined {
  const epoch = EPOCH.exec(text);
  if (epoch) return resolve(fromEpoch(Number(epoch[1]), text.length, context), 0, context);
  const compact = COMPACT.exec(text);
  if (!compact) return findTimes(text, context)[0] ?? fromClock(text, context);
  const [, year, month, day, hour, minute, second = '00', zone = ''] = compact;
  const [found] = findTimes(`${year}-${month}-${day}T${hour}:${minute}:${second}${zone}`, context);
  return found && { ...found, end: text.length };
}

/**
 * Reads a value that is meant to be a time: an attribute, a feed's field, a cell. A label or a weekday may stand
 * beside it; `start` and `end` show how much was read. Unlike `findTimes`, it also takes what would be ambiguous in
 * running text: 1709620200, 20240305143000 and a bare 14:30.
 */
export function parseTime(written: string, context: TimeContext): FoundTime | undefined {
  const text = written.trim();
  if (text.length > MAX_LENGTH) return undefined;
  const found = parseTrimmed(narrow(text), context);
  const lead = written.length - written.trimStart().length;
  return found && lead ? { ...found, start: found.start + lead, end: found.end + lead } : found;
}
