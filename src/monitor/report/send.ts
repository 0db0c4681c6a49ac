import type { Attachment, Notice } from '../../domain/channel.ts';
import { asIs, Problem } from '../../domain/problem.ts';
import { type Days, type Report, type ReportFormat, type Schedule, textOf } from '../../domain/report.ts';
import type { Store } from '../../store/index.ts';
import { formatDay, MINUTE_MS } from '../../text/zone.ts';
import { composeReport, type Setting } from './compose.ts';
import { appLink } from './links.ts';
import { addDays, periodBefore } from './period.ts';
import { NO_CHANNEL } from './schedules.ts';
import { dueAt, owed } from './timetable.ts';

/** A report that is found this late was missed, and collection was very likely stopped too. */
const LATE_MS = 5 * MINUTE_MS;

/** How long a missed report waits for the sources to catch up. One that is failing never would. */
const CATCH_UP_MS = 10 * MINUTE_MS;

export interface Press extends Setting {
  store: Store;
  /** Runs `writeReport` off the main thread. */
  write(report: Report, format: ReportFormat): Promise<Attachment>;
}

/** A report keeps its own language, whatever the channel's. */
async function noticeOf(press: Press, schedule: Schedule, days: Days): Promise<Notice> {
  const { monitor, story, language, channelIds } = schedule;
  const open = (await press.store.channels.list()).filter(({ id, enabled }) => enabled && channelIds.includes(id));
  if (!open.length) throw new Problem('conflict', NO_CHANNEL);
  const request = { monitor, story, ...days, language };
  const report = await composeReport(press.store, request, press);
  const { pathname, search } = new URL(appLink(press.appUrl, '/reports', request));
  const formats: ReportFormat[] = open.some(({ mail }) => mail) ? ['html', 'docx'] : [];
  return {
    title: asIs(`${report.kind} · ${report.subject} · ${report.period}`),
    lines: report.lines.map((line) => asIs(textOf(line))),
    path: pathname + search,
    attachments: await Promise.all(formats.map((format) => press.write(report, format))),
  };
}

/** Sends the last period that has ended, and leaves the timetable as it is. Returns the ids of its deliveries. */
export async function sendNow(press: Press, schedule: Schedule): Promise<number[]> {
  const days = periodBefore(formatDay(press.timezone, Date.now()), schedule.period, schedule.weekday);
  return press.store.schedules.post(schedule.channelIds, await noticeOf(press, schedule, days));
}

/** Just after sleep or an outage, a report would miss all that is about to be fetched. */
async function shouldWait({ store, timezone }: Press, schedule: Schedule, days: Days, now: number): Promise<boolean> {
  if (now - dueAt(schedule, days, timezone) < LATE_MS || now >= (schedule.heldUntil ?? Infinity)) return false;
  const { gaps } = await store.reports.coverage(undefined, now);
  const behind =
    gaps.some(({ caughtUpAt }) => !caughtUpAt) || (await store.tasks.pending(['extract', 'classify', 'cluster'], now));
  if (behind && !schedule.heldUntil) await store.schedules.hold(schedule, now + CATCH_UP_MS);
  return behind;
}

async function sendOwed(press: Press, schedule: Schedule, now: number): Promise<void> {
  const [days, ...later] = owed(schedule, press.timezone, now);
  if (!days || (await shouldWait(press, schedule, days, now))) return;
  const { notice, error } = await noticeOf(press, schedule, days).then(
    (notice) => ({ notice, error: undefined }),
    (error) => {
      if (!(error instanceof Problem) || error.data.kind === 'unavailable') throw error;
      return { notice: undefined, error: error.data.message };
    },
  );
  const turn = { notice, last: { ...days, at: now, error }, nextFrom: addDays(days.until, 1), more: later.length > 0 };
  if ((await press.store.schedules.advance(schedule, turn)) && turn.more)
    await sendOwed(press, await press.store.schedules.get(schedule.id), now);
}

/** Any number of processes may call it at once. A failure holds back no other schedule, and is tried again. */
export async function sendDue(press: Press, warn: (error: unknown) => void): Promise<void> {
  for (const schedule of await press.store.schedules.list())
    await sendOwed(press, schedule, press.now ?? Date.now()).catch(warn);
}
