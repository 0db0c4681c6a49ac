import type { Severity } from '../../domain/alert.ts';
import type { Digest, MonitorSettings, QuietHours } from '../../domain/monitor.ts';
import { HOUR_MS, instantOfWallClock, MINUTE_MS, offsetAt, wallClockAt, type Zone } from '../../text/zone.ts';

/** The first time after `instant` that clocks show `time`, on that weekday if there is one. */
function next(zone: Zone, instant: number, time: string, onWeekday?: number): number {
  const [hour, minute] = time.split(':').map(Number);
  const { year, month, day, weekday } = wallClockAt(zone, instant);
  for (let days = 0; ; days++) {
    const then = instantOfWallClock(zone, { year, month, day: day + days, hour, minute });
    if (then > instant && (onWeekday === undefined || onWeekday === (weekday + days) % 7)) return then;
  }
}

function nextDigest({ every, at = '09:00', weekday = 1 }: Digest, zone: Zone, instant: number): number {
  if (every !== 'hour') return next(zone, instant, at, every === 'week' ? weekday : undefined);
  return instant + HOUR_MS - ((instant + offsetAt(zone, instant) * MINUTE_MS) % HOUR_MS);
}

/** It is quiet when the next thing to happen is that quiet hours end. */
function afterQuiet({ from, to }: QuietHours, zone: Zone, instant: number): number {
  const end = next(zone, instant, to);
  return end < next(zone, instant, from) ? end : instant;
}

/** When an alert may leave: `now`, or later. A digest that was missed is due at once. */
export function leavesAt(
  { delivery, crisis }: Pick<MonitorSettings, 'delivery' | 'crisis'>,
  { severity, raisedAt }: { severity: Severity; raisedAt: number },
  zone: Zone,
  now: number,
): number {
  const { digest, quietHours, holdCritical } = delivery;
  if (severity === 'critical' && !holdCritical) return now;
  const due = digest && !crisis ? Math.max(now, nextDigest(digest, zone, raisedAt)) : now;
  return quietHours ? afterQuiet(quietHours, zone, due) : due;
}
