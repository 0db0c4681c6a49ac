import { isZone, parseOffset, type Zone } from '../zone.ts';
import { chineseNumber, NUMERAL } from './chinese.ts';
import { matchAt } from './match.ts';
import type { Clock, TimeContext } from './types.ts';

const PART_OF_DAY = '凌晨|清晨|早上|早晨|上午|中午|下午|傍晚|晚上|晚间|晚間|夜间|夜間|深夜|午前|午後|오전|오후|[AP]M';
const MERIDIEM = String.raw`\s?([ap])\.?\s?m\b\.?`;
const CLOCK = new RegExp(
  String.raw`(?:(${PART_OF_DAY})\s?)?(?:` +
    String.raw`(\d\d?): ?(\d\d|\d(?=:\d))(?::(\d\d?)(?:[.,]\d{1,9})?)?(?!\d)` +
    String.raw`|(\d\d?)(?:\s?h\s?(?=\d\d)|\.(?=\d\d\s?(?:uhr|[ap]\.?m\b|[A-Z]{1,3}T\b)))(\d\d)(?!\d)` +
    String.raw`|(\d\d?)(?=\s?(?:[ap]\.?m\b|uhr\b))` +
    String.raw`|(${NUMERAL})\s?[时時点點](?:\s?(${NUMERAL}|半)(?:\s?分(?:\s?(${NUMERAL})\s?秒)?)?)?` +
    String.raw`)(?:${MERIDIEM}|\s?(?:uhr|h|hrs)\b|\s?(上午|下午))?`,
  'iy',
);
const OFFSET =
  /\s?\(?(?:(?:GMT|UTC?)\s?([+\-−]\d\d?(?::?\d\d)?)|([+\-−]\d\d:?\d\d|\+\d:?\d\d|-\d:\d\d|[+-]\d\d|\+\d))(?![\d:])\)?/y;
const ZONE_NAME =
  /\s?(?:\(([A-Za-z]{1,4})\)|([A-Z][a-z]{3,9}\/\w{3,20}|[A-Za-z]{1,4})\b|[(（]?(北京[时時][间間])[)）]?)/y;
const IANA_NAME = /^(?:Africa|America|Asia|Australia|Europe|Pacific)\//;

const NAMES_OF_ZONES: Record<Zone, string> = {
  UTC: 'Z UT UTC GMT WET',
  '+01:00': 'BST CET MEZ WEST WAT',
  '+02:00': 'CEST MESZ EET SAST',
  '+03:00': 'EEST MSK',
  '+05:00': 'PKT',
  '+05:30': 'IST',
  '+07:00': 'ICT WIB',
  '+08:00': 'HKT SGT MYT PHT AWST BJT',
  '+09:00': 'JST KST',
  '+09:30': 'ACST',
  '+10:00': 'AEST',
  '+10:30': 'ACDT',
  '+11:00': 'AEDT',
  '+12:00': 'NZST',
  '+13:00': 'NZDT',
  '-03:00': 'ADT BRT',
  '-04:00': 'EDT AST',
  '-05:00': 'EST CDT',
  '-06:00': 'CST MDT',
  '-07:00': 'MST PDT',
  '-08:00': 'PST AKDT',
  '-09:00': 'AKST',
  '-10:00': 'HST',
  'America/New_York': 'ET',
  'America/Chicago': 'CT',
  'America/Denver': 'MT',
  'America/Los_Angeles': 'PT',
};
const ZONES = new Map(
  Object.entries(NAMES_OF_ZONES).flatMap(([zone, names]) => names.split(' ').map((name) => [name, zone] as const)),
);

function hourOfDay(hour: number, part: string | undefined): number {
  if (!part || hour > 12) return hour;
  if (/^(?:a|[凌清早上]|午前|오전)/i.test(part)) return hour % 12;
  if (part === '中午') return hour < 11 ? hour + 12 : hour;
  // The night runs on past midnight: 晚上12点 ends the day, and 深夜1点 is in the small hours.
  if (/^[晚夜深]/.test(part)) return hour < 5 ? hour : hour + 12;
  return (hour % 12) + 12;
}

function zoneNamed(name: string, lang: string | undefined): Zone | undefined {
  if (name === 'CST' && lang?.startsWith('zh')) return '+08:00';
  return IANA_NAME.test(name) && isZone(name) ? name : ZONES.get(name);
}

function withZone(clock: Clock, text: string, { lang }: TimeContext, exact: boolean): Clock {
  const offset = matchAt(OFFSET, text, clock.end);
  // After minutes alone, "-11:00" is the end of a range such as 09:00-11:00, unless the form is a machine's.
  const range = !exact && /^-\d\d?(?::|$)/.test(offset?.[2] ?? '');
  const written = offset?.[1] ?? offset?.[2];
  if (written && !range && parseOffset(written) !== undefined)
    return { ...clock, end: OFFSET.lastIndex, zone: written };

  const match = matchAt(ZONE_NAME, text, clock.end);
  const name = match?.[1] ?? match?.[2] ?? '';
  const zone = match?.[3] ? '+08:00' : zoneNamed(exact && name.length < 5 ? name.toUpperCase() : name, lang);
  return zone ? { ...clock, end: ZONE_NAME.lastIndex, zone } : clock;
}

/** Reads a time of day, and its zone, that starts exactly at `at`. */
export function readClock(text: string, at: number, context: TimeContext): Clock | undefined {
  const match = matchAt(CLOCK, text, at);
  if (!match) return undefined;
  const hour = hourOfDay(
    chineseNumber(match[2] ?? match[5] ?? match[7] ?? match[8]),
    match[1] ?? match[11] ?? match[12],
  );
  const minute = match[9] === '半' ? 30 : chineseNumber(match[3] ?? match[6] ?? match[9]);
  const second = Math.min(chineseNumber(match[4] ?? match[10]), 59);
  if (minute > 59 || hour * 60 + minute > 24 * 60) return undefined;
  const exact = match[4] !== undefined || text[at - 1] === 'T';
  return withZone({ end: CLOCK.lastIndex, hour, minute, second, zone: undefined }, text, context, exact);
}
