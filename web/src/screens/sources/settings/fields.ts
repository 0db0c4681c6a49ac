import type { Source, SourceOptions } from '../../../../../src/domain/source.ts';
import { send } from '../../../api/queries.ts';
import type { Schedule } from './schedule.ts';

type Emptiable<T> = { [Name in keyof T]?: T[Name] | null };

/** A source's settings as a form holds them. */
export type Fields = Emptiable<
  Pick<Source, 'name' | 'group' | 'tier'> & Omit<SourceOptions, keyof Schedule> & { schedule: Schedule }
>;

export function fieldsOf({ name, group, tier, options: { cron, intervalMinutes, ...options } }: Source): Fields {
  return { name, group, tier, ...options, schedule: { cron, intervalMinutes } };
}

/** Null for what was left empty or switched off. */
function tidied(value: unknown): unknown {
  if (typeof value === 'string') return value.trim() || null;
  if (Array.isArray(value)) return value.some(Boolean) ? value.filter(Boolean) : null;
  return value === false ? null : (value ?? null);
}

/** Changes the settings that `fields` names, and leaves the rest. An empty one returns to its default. */
export function saveFields(sources: Source[], fields: Fields): Promise<unknown> {
  const { schedule, ...plain } = fields;
  const timing = 'schedule' in fields && { cron: schedule?.cron, intervalMinutes: schedule?.intervalMinutes };
  const entries = Object.entries({ ...plain, ...timing }).map(([name, value]) => [name, tidied(value)] as const);
  const isOption = ([name]: (typeof entries)[number]): boolean => !['name', 'group', 'tier'].includes(name);
  const options = entries.filter(isOption);
  const changes = {
    ...Object.fromEntries(entries.filter((entry) => !isOption(entry))),
    options: Object.fromEntries(options.filter(([, value]) => value !== null)),
  };
  const unset = options.filter(([, value]) => value === null).map(([name]) => name as keyof SourceOptions);
  return send('PATCH /sources', { body: { ids: sources.map(({ id }) => id), changes, unset } });
}
