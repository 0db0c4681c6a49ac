import { type Message, Problem } from '../../domain/problem.ts';
import type { Schedule, ScheduleSettings } from '../../domain/report.ts';
import type { Store } from '../../store/index.ts';
import { findSubject } from './subject.ts';
import { nextAt, upcoming } from './timetable.ts';

/** A schedule as users see it. */
export interface ScheduleView extends Omit<Schedule, 'turn' | 'heldUntil' | 'nextFrom'> {
  /** The name of its monitor or story. Absent if the story is gone. */
  subject?: string;
  nextAt: number;
}

export const NO_CHANNEL: Message = {
  en: 'None of its channels is left, or switched on.',
  zh: '其发送渠道均已删除或停用。',
};

export async function viewSchedule(store: Store, schedule: Schedule, timezone: string): Promise<ScheduleView> {
  const { turn, heldUntil, nextFrom, ...shown } = schedule;
  const subject = await findSubject(store, schedule).catch((error) => {
    if (!(error instanceof Problem && error.data.kind === 'not-found')) throw error;
  });
  return { ...shown, subject: subject?.name, nextAt: nextAt(schedule, timezone) };
}

/** Adds a schedule, or replaces the one with `id`. A new rhythm begins with the next report that it would send. */
export async function saveSchedule(
  store: Store,
  settings: ScheduleSettings,
  timezone: string,
  id?: number,
): Promise<ScheduleView> {
  await findSubject(store, settings);
  for (const channelId of settings.channelIds) await store.channels.get(channelId);
  const { from } = upcoming(settings, timezone, Date.now());
  const before = id === undefined ? undefined : await store.schedules.get(id);
  const steady = before?.period === settings.period && before.weekday === settings.weekday;
  const saved = await (before
    ? store.schedules.update(before.id, settings, steady ? undefined : from)
    : store.schedules.add(settings, from));
  return viewSchedule(store, saved, timezone);
}
