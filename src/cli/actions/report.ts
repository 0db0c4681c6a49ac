import { extname } from 'node:path';
import { REPORT_FORMATS, type ReportFormat, type ReportSubject } from '../../domain/report.ts';
import type { Settings } from '../../domain/settings.ts';
import { appUrlFor } from '../../monitor/report/app-url.ts';
import { composeReport } from '../../monitor/report/compose.ts';
import { writeReport } from '../../monitor/report/formats/file.ts';
import { saveSchedule, viewSchedule } from '../../monitor/report/schedules.ts';
import type { Store } from '../../store/index.ts';
import type { ReportFlags, ScheduleFlags } from '../commands/report.ts';
import { findChannelIds, findMonitor } from '../find.ts';
import { writeOut } from '../output.ts';
import { printJson } from '../rows.ts';
import { WrongCall } from '../terminal.ts';

function formatOf({ format, out = '' }: ReportFlags): ReportFormat {
  const ending = extname(out).slice(1).toLowerCase();
  const known = format ?? REPORT_FORMATS.find((name) => name === ending);
  if (known || !ending || ending === 'htm') return known ?? 'html';
  throw new WrongCall({
    en: 'A report is written as html, docx or md. For a PDF, print the HTML from a browser.',
    zh: '报告可写为 html、docx 或 md。如需 PDF，请在浏览器中打印 HTML。',
  });
}

async function subjectOf(store: Store, monitor?: string, story?: number): Promise<ReportSubject> {
  return { story, monitor: monitor === undefined ? undefined : (await findMonitor(store, monitor)).id };
}

export async function write(
  store: Store,
  settings: Settings,
  monitor: string | undefined,
  flags: ReportFlags,
): Promise<void> {
  const format = formatOf(flags);
  const request = { ...flags, ...(await subjectOf(store, monitor, flags.story)) };
  const appUrl = await appUrlFor(store, settings);
  const { bytes } = await writeReport(
    await composeReport(store, request, { timezone: settings.timezone, appUrl }),
    format,
  );
  await writeOut([format === 'docx' ? bytes : new TextDecoder().decode(bytes)], flags.out);
}

export async function schedule(
  store: Store,
  { timezone }: Settings,
  monitor: string | undefined,
  flags: ScheduleFlags,
): Promise<void> {
  const { channel, story, ...timing } = flags;
  const channelIds = await findChannelIds(store, channel);
  printJson(
    await saveSchedule(store, { ...timing, ...(await subjectOf(store, monitor, story)), channelIds }, timezone),
  );
}

export async function list(store: Store, { timezone }: Settings): Promise<void> {
  for (const each of await store.schedules.list()) printJson(await viewSchedule(store, each, timezone));
}
