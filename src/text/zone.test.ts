import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  formatDay,
  formatInstant,
  instantOf,
  instantOfWallClock,
  isZone,
  offsetAt,
  startOfDay,
  wallClockAt,
} from './zone.ts';

const zones = fc.constantFrom(
  'Asia/Shanghai',
  'America/New_York',
  'Australia/Lord_Howe',
  'America/Santiago',
  '-03:30',
  'UTC',
);
const instants = fc.integer({ min: 0, max: 2_000_000_000 }).map((seconds) => seconds * 1000);

describe('zones', () => {
  it('knows offsets on both sides of a change of clocks', () => {
    const change = Date.parse('2024-03-10T07:00:00Z');
    expect([change - 1, change].map((instant) => offsetAt('America/New_York', instant))).toEqual([-300, -240]);
    expect(offsetAt('Asia/Kathmandu', change)).toBe(345);
  });

  it.each([
    ['a skipped time moves forward', { month: 3, day: 10, hour: 2, minute: 30 }, '2024-03-10T03:30:00-04:00'],
    ['a repeated time is the earlier', { month: 11, day: 3, hour: 1, minute: 30 }, '2024-11-03T01:30:00-04:00'],
  ])('%s', (_, clock, expected) => {
    const zone = 'America/New_York';
    expect(formatInstant(zone, instantOfWallClock(zone, { year: 2024, ...clock }))).toBe(expected);
  });

  it('starts a day that has no midnight at its first instant', () => {
    const start = startOfDay('America/Santiago', Date.parse('2024-09-08T15:00:00Z'));
    expect(formatInstant('America/Santiago', start)).toBe('2024-09-08T01:00:00-03:00');
  });

  it('takes a bare date as the start of its day in the zone', () => {
    expect(instantOf('2024-03-05', '+08:00')).toBe(Date.parse('2024-03-04T16:00:00Z'));
  });

  it('tells zones from other words', () => {
    expect(['Asia/Taipei', '+0800', 'UTC', 'Mars/Olympus', '+99:00', ''].filter(isZone)).toEqual([
      'Asia/Taipei',
      '+0800',
      'UTC',
    ]);
  });

  it('writes any instant so that it reads back, inside its own day', async () => {
    await fc.assert(
      fc.property(zones, instants, (zone, instant) => {
        expect(instantOf(formatInstant(zone, instant))).toBe(instant);
        expect(startOfDay(zone, instant)).toBeLessThanOrEqual(instant);
        expect(startOfDay(zone, instant, 1)).toBeGreaterThan(instant);
        expect(formatDay(zone, startOfDay(zone, instant))).toBe(formatDay(zone, instant));
        const clock = wallClockAt(zone, instant);
        expect(wallClockAt(zone, instantOfWallClock(zone, clock))).toEqual(clock);
      }),
    );
  });
});
