import type { Block, Days, Report, ReportRequest } from '../../domain/report.ts';
import type { Selection, Tally } from '../../domain/selection.ts';
import type { Store } from '../../store/index.ts';
import { countsBy, countsOf, type Draft } from './draft.ts';
import { instantsOf, kindOf, previousOf } from './period.ts';
import { picks, tags } from './sections/analysts.ts';
import { method } from './sections/method.ts';
import { negatives } from './sections/negatives.ts';
import { notices } from './sections/notices.ts';
import { topSites, topStories, voice } from './sections/rankings.ts';
import { course, spread } from './sections/spread.ts';
import { keyFigures, volumeSentence } from './sections/summary.ts';
import { tone, volume } from './sections/volume.ts';
import { scopeOf } from './subject.ts';
import { tidy, wordingOf } from './wording.ts';

export interface Setting {
  timezone: string;
  /** Where links lead. */
  appUrl: string;
  now?: number;
}

async function countPrevious(store: Store, selection: Selection, days: Days): Promise<Draft['previous']> {
  const within = instantsOf(days, selection.timezone);
  const [tones] = await store.search.tally({ ...selection, ...within }, [['sentiment']]);
  return { days, within, counts: countsOf(tones?.rows ?? []) };
}

async function draftOf(store: Store, request: ReportRequest, setting: Setting): Promise<Draft> {
  const { timezone, appUrl, now = Date.now() } = setting;
  const { subject, days, whole } = await scopeOf(store, request, timezone, now);
  const about = subject.story ? { story: [subject.story] } : { monitor: subject.monitor?.id };
  const selection = { ...about, timezone, ...instantsOf(days, timezone) };
  const [sites, stories] = (await store.search.tally(selection, [
    ['site', 'sentiment'],
    ['story', 'sentiment'],
  ])) as [Tally, Tally];
  return {
    ...wordingOf(request.language, timezone),
    store,
    appUrl,
    now,
    subject,
    period: days,
    selection,
    counts: countsOf(sites.rows),
    sites: countsBy<string>(sites),
    stories: countsBy<number>(stories),
    previous: whole ? undefined : await countPrevious(store, selection, previousOf(days)),
  };
}

function kindName({ t, period, previous }: Draft): string {
  if (!previous) return t('Story report', '话题专报');
  return {
    day: t('Daily report', '舆情日报'),
    week: t('Weekly report', '舆情周报'),
    month: t('Monthly report', '舆情月报'),
    other: t('Report', '舆情报告'),
  }[kindOf(period) ?? 'other'];
}

/** Writes a report from what the store holds now. Its sections are read one by one, to leave readers for others. */
export async function composeReport(store: Store, request: ReportRequest, setting: Setting): Promise<Report> {
  const draft = await draftOf(store, request, setting);
  const { t, counts, subject, period } = draft;
  const stories = await topStories(draft);
  const summary = [...volumeSentence(draft), ...(stories?.sentence ?? [])];
  const cautions = await notices(draft);
  const opening: Block[] = [
    keyFigures(draft),
    { type: 'paragraph', line: summary },
    ...cautions.map((line): Block => ({ type: 'notice', line })),
  ];
  const sections = [{ title: t('Summary', '概要'), blocks: opening }];
  const ranked = (): (typeof sections)[0] | undefined => stories && { title: stories.title, blocks: stories.blocks };
  const body = counts.all ? [volume, tone, picks, course, ranked, negatives, voice, topSites, spread, tags] : [voice];
  for (const write of [...body, method]) {
    const section = await write(draft);
    if (section) sections.push(section);
  }
  return {
    ...period,
    language: request.language,
    kind: kindName(draft),
    subject: tidy(subject.name, 140),
    period: draft.days(period),
    lines: [summary, ...cautions],
    sections,
  };
}
