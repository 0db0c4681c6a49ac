import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Language } from '../../domain/problem.ts';
import { REPORT_FORMATS, REPORT_PERIODS, type ReportFormat, type ReportPeriod } from '../../domain/report.ts';
import { readMoment } from '../../query/moment.ts';
import { repeated, wholeNumber } from '../options.ts';
import { storeRunner } from '../store-runner.ts';
import { LANGUAGE } from '../terminal.ts';

export interface SubjectFlags {
  story?: number;
  language: Language;
}

export interface ReportFlags extends SubjectFlags {
  period?: ReportPeriod;
  from?: string;
  until?: string;
  format?: ReportFormat;
  out?: string;
}

export interface ScheduleFlags extends SubjectFlags {
  period: ReportPeriod;
  weekday: number;
  time: string;
  channel: string[];
}

const run = storeRunner(() => import('../actions/report.ts'));

function day(text: string): string {
  const date = readMoment(text.trim()) ?? '';
  if (/^\d{4}-\d\d-\d\d$/.test(date)) return date;
  throw new InvalidArgumentError('Give a date such as 2024-03-05.');
}

function timeOfDay(text: string): string {
  const moment = readMoment(`2000-01-01 ${text.normalize('NFKC').trim()}`);
  if (moment) return moment.slice(-5);
  throw new InvalidArgumentError('Give a time of day such as 08:30.');
}

function aboutSubject(command: Command): Command {
  const language = new Option('--language <language>', 'of the report').choices(['en', 'zh']);
  return command
    .argument('[monitor]', 'by name or id')
    .option('--story <id>', 'a story, in place of a monitor', wholeNumber(1))
    .addOption(language.default(LANGUAGE, "the system's"));
}

const period = (about: string): Option => new Option('--period <period>', about).choices(REPORT_PERIODS);

export function reportCommand(program: Command): void {
  const report = program.command('report').description('write a report on a monitor or a story, or schedule one');
  aboutSubject(report.command('write', { isDefault: true }))
    .description("write a report: by default on a monitor's last week, or the whole of a story")
    .addOption(period('the last one that has ended'))
    .option('--from <date>', 'the first day, in place of --period', day)
    .option('--until <date>', 'the last day (default: today)', day)
    .addOption(new Option('--format <format>', 'by default by the ending of --out, else html').choices(REPORT_FORMATS))
    .option('--out <file>', 'write here instead of to stdout')
    .action((monitor: string | undefined, flags: ReportFlags, command: Command) =>
      run(command, (to, store, settings) => to.write(store, settings, monitor, flags)),
    );
  aboutSubject(report.command('schedule'))
    .description('send a report to channels every day, week or month')
    .addOption(period('what each report covers').default('week'))
    .option('--weekday <n>', 'when a weekly one is sent, from 1 for Monday', wholeNumber(1, 7), 1)
    .option('--time <time>', 'when it is sent, on the day after its period', timeOfDay, '08:00')
    .requiredOption('--channel <channel>', 'by name or id; repeatable', repeated)
    .action((monitor: string | undefined, flags: ScheduleFlags, command: Command) =>
      run(command, (to, store, settings) => to.schedule(store, settings, monitor, flags)),
    );
  report
    .command('schedules')
    .description('print each schedule as a line of JSON')
    .action((_, command: Command) => run(command, (to, store, settings) => to.list(store, settings)));
  report
    .command('unschedule')
    .description('stop sending a report')
    .argument('<id>', 'of the schedule', wholeNumber(1))
    .action((id: number, _, command: Command) => run(command, (_to, store) => store.schedules.remove(id)));
}
