import { locale } from './i18n.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from './time.ts';

type Scale = [unit: string, size: number][];

const BYTES: Scale = [
  ['kilobyte', 1e3],
  ['megabyte', 1e6],
  ['gigabyte', 1e9],
  ['terabyte', 1e12],
];

const DURATIONS: Scale = [
  ['millisecond', 1],
  ['second', 1000],
  ['minute', MINUTE_MS],
  ['hour', HOUR_MS],
  ['day', DAY_MS],
];

/** In the largest unit that it fills. */
function scaled(value: number, scale: Scale): string {
  const [unit, size] = scale.findLast(([, each]) => value >= each) ?? (scale[0] as Scale[number]);
  return (value / size).toLocaleString(locale(), { style: 'unit', unit, maximumFractionDigits: 1 });
}

export const formatBytes = (bytes: number): string => scaled(bytes, BYTES);
export const formatDuration = (ms: number): string => scaled(ms, DURATIONS);

export function formatShare(share: number, digits = 0): string {
  return share.toLocaleString(locale(), { style: 'percent', maximumFractionDigits: digits });
}
