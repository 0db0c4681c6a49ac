import { extname } from 'node:path';
import { Readable } from 'node:stream';
import { nameKey } from '../../domain/account.ts';
import { notFound } from '../../domain/problem.ts';
import { REPORT_FORMATS, type ReportFormat, type ReportSubject } from '../../domain/report.ts';
import type { Settings } from '../../domain/settings.ts';
import { appUrlFor } from '../../monitor/report/app-url.ts';
import { composeReport } from '../../monitor/report/compose.ts';
import { writeReport } from '../../monitor/report/formats/file.ts';
import { saveSchedule, viewSchedule } from '../../monitor/report/schedules.ts';
import type { Store } from '../../store/index.ts';
import type { ReportFlags, ScheduleFlags } from '../commands/report.ts';
import { findMonitor } from '../find-monitor.ts';
import { print, saveFile } from '../output.ts';
import { asWrongCall, WrongCall } from '../terminal.ts';
import { withStore } from '../with-store.ts';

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

export async function write(settings: Settings, monitor: string | undefined, flags: ReportFlags): Promise<void> {
  const format = formatOf(flags);
  const out = flags.out === '-' ? undefined : flags.out;
  if (format === 'docx' && !out && process.stdout.isTTY)
    throw new WrongCall({ en: 'Name a file for it with --out.', zh: '请用 --out 指定文件。' });
  const report = await withStore(settings, async (store) => {
    const request = { ...flags, ...(await subjectOf(store, monitor, flags.story)) };
    return composeReport(store, request, { timezone: settings.timezone, appUrl: await appUrlFor(store, settings) });
  }).catch(asWrongCall);
  const content = Readable.from([(await writeReport(report, format)).bytes]);
  await (out ? saveFile(content, out) : print(content));
}

export function schedule(settings: Settings, monitor: string | undefined, flags: ScheduleFlags): Promise<void> {
  const { channel: names, story, ...timing } = flags;
  return withStore(settings, async (store) => {
    const channels = await store.channels.list();
    const channelIds = names.map((which) => {
      const named = channels.find(({ name }) => nameKey(name) === nameKey(which));
      const channel = named ?? channels.find(({ id }) => String(id) === which);
      if (!channel) throw notFound({ en: `channel: ${which}`, zh: `渠道：${which}` });
      return channel.id;
    });
    const chosen = { ...timing, ...(await subjectOf(store, monitor, story)), channelIds };
    console.log(JSON.stringify(await saveSchedule(store, chosen, settings.timezone)));
  }).catch(asWrongCall);
}

export function list(settings: Settings): Promise<void> {
  return withStore(settings, async (store) => {
    for (const each of await store.schedules.list())
      console.log(JSON.stringify(await viewSchedule(store, each, settings.timezone)));
  });
}

export function unschedule(settings: Settings, id: number): Promise<void> {
  return withStore(settings, (store) => store.schedules.remove(id));
}
