import { type Command, InvalidArgumentError, Option } from 'commander';
import { SEVERITIES } from '../domain/alert.ts';
import { type DeliverySettings, DIGEST_PERIODS, type Digest, type QuietHours } from '../domain/monitor.ts';

const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];

/** False switches a setting off. */
export type DeliveryFlags = { [Name in keyof DeliverySettings]?: DeliverySettings[Name] | false };

/** `7`, `7:30` or `07：30`, as `HH:MM`. */
function timeOf(text = ''): string | undefined {
  const [, hour, minute = '00'] = /^([01]?\d|2[0-4])(?:[:：]([0-5]\d))?$/.exec(text.trim()) ?? [];
  return hour && `${String(Number(hour) % 24).padStart(2, '0')}:${minute}`;
}

function quietHours(text: string): QuietHours {
  const [from, to, ...rest] = text.split(/[-–~～]/).map(timeOf);
  if (from && to && from !== to && !rest.length) return { from, to };
  throw new InvalidArgumentError('Give two different times, such as 22:00-07:00.');
}

function digest(text: string): Digest {
  const [period = '', time, ...rest] = text
    .toLowerCase()
    .trim()
    .split(/[\s,@]+/);
  const weekday = WEEKDAYS.indexOf(period.slice(0, 3));
  const every = weekday < 0 ? DIGEST_PERIODS.find((name) => period.replace('daily', 'day').startsWith(name)) : 'week';
  const at = timeOf(time);
  if (every && !rest.length && (!time || (at && every !== 'hour')))
    return { every, at, ...(weekday >= 0 && { weekday }) };
  throw new InvalidArgumentError('Give hour, day or a weekday, and for the last two perhaps a time: day@18:00, fri@9.');
}

export function withDeliveryFlags(command: Command): Command {
  return command
    .addOption(new Option('--min-severity <severity>', 'lesser alerts stay in the inbox').choices(SEVERITIES))
    .option('--quiet-hours <from-to>', 'hold alerts between these times, such as 22:00-07:00', quietHours)
    .option('--no-quiet-hours', 'send at any hour')
    .option('--digest <when>', 'gather alerts into one message: hour, day@18:00 or fri@09:00', digest)
    .option('--no-digest', 'send each alert at once')
    .option('--hold-critical', 'let critical alerts wait for quiet hours and digests too')
    .option('--no-hold-critical', 'always send critical alerts at once');
}

export function deliveryOf(before: DeliverySettings, flags: DeliveryFlags): DeliverySettings {
  return {
    minSeverity: flags.minSeverity || before.minSeverity,
    quietHours: (flags.quietHours ?? before.quietHours) || undefined,
    digest: (flags.digest ?? before.digest) || undefined,
    holdCritical: flags.holdCritical ?? before.holdCritical,
  };
}
