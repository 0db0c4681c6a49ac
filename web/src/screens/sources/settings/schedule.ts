import type { SourceOptions } from '../../../../../src/domain/source.ts';

export type Schedule = Pick<SourceOptions, 'cron' | 'intervalMinutes'>;

/** Runs on the hour. Sunday is day 0, and no days means every day. */
export interface Times {
  hours: number[];
  days: number[];
}

const listOf = (numbers: number[]): string => numbers.toSorted((a, b) => a - b).join(',') || '*';

export function cronOf({ hours, days }: Times): string {
  return `0 ${listOf(hours)} * * ${listOf(days)}`;
}

/** The times of a cron pattern, if it is simple enough to show as such. */
export function timesOf(cron: string): Times | undefined {
  const [, hours, days] = cron.match(/^0 (\*|\d+(?:,\d+)*) \* \* (\*|[0-6](?:,[0-6])*)$/) ?? [];
  const numbers = (list: string): number[] => (list === '*' ? [] : list.split(',').map(Number));
  return hours && days ? { hours: numbers(hours), days: numbers(days) } : undefined;
}
