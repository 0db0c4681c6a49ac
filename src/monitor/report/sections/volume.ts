import { SENTIMENTS } from '../../../domain/document.ts';
import type { Block, Chart, Days, Line, Section, Table } from '../../../domain/report.ts';
import type { Selection, Tally } from '../../../domain/selection.ts';
import { cell, countsOf, type Draft, documents, figure, line, link } from '../draft.ts';
import { addDays, clamp, instantsOf, lengthOf, periodAround } from '../period.ts';
import { changeOf, previousFigure } from './summary.ts';

/** More columns than this are too thin to read on paper. */
const MAX_COLUMNS = 62;

interface Bin {
  label: string;
  /** Its first and last values in the tally. */
  span: Days;
  narrowing: Partial<Selection>;
}

function hoursOf(day: string): Bin[] {
  const two = (hour: number): string => String(hour).padStart(2, '0');
  return Array.from({ length: 24 }, (_, hour) => {
    const value = `${day}T${two(hour)}`;
    const query = `after:${value}:00${hour < 23 ? ` before:${day}T${two(hour + 1)}:00` : ''}`;
    return { label: `${two(hour)}:00`, span: { from: value, until: value }, narrowing: { query, dated: 'time' } };
  });
}

function datesOf({ period: days, day, selection }: Draft, unit: 'day' | 'month' | 'year'): Bin[] {
  const labels = {
    day: { month: 'short', day: 'numeric' },
    month: { year: 'numeric', month: 'short' },
    year: { year: 'numeric' },
  } as const;
  const bins: Bin[] = [];
  for (let from = days.from; from <= days.until;) {
    const end = unit === 'year' ? `${from.slice(0, 4)}-12-31` : periodAround(from, unit).until;
    const span = { from, until: clamp(end, days) };
    const narrowing = { ...instantsOf(span, selection.timezone), dated: 'day' } as const;
    bins.push({ label: day(from, labels[unit]), span, narrowing });
    from = addDays(end, 1);
  }
  return bins;
}

function chartOf(draft: Draft, title: string, bins: Bin[], { rows }: Tally): Chart {
  const columns = bins.map(({ label, span, narrowing }) => {
    const counts = countsOf(rows.filter(({ values: [at] }) => `${at}` >= span.from && `${at}` <= span.until));
    const parts = SENTIMENTS.map((tone) => figure(draft, counts[tone], { ...narrowing, sentiment: [tone] }));
    return { label, total: figure(draft, counts.all, narrowing), parts };
  });
  return { type: 'chart', title, series: SENTIMENTS.map((tone) => ({ tone, name: draft.tone(tone) })), columns };
}

function leftOut(draft: Draft, undated: number): Line {
  const some = documents(draft, undated, { dated: 'none' });
  return draft.t(
    line`Not in the chart: ${some} with no date, counted elsewhere by the day of collection.`,
    line`另有 ${some}没有发布日期，未计入图表，在其他统计中按采集日期计。`,
  );
}

export async function volume(draft: Draft): Promise<Section> {
  const { t, store, selection, period: days } = draft;
  const length = lengthOf(days);
  const [daily, hourly] = (await store.search.tally(selection, [
    ['day', 'sentiment'],
    ...(length === 1 ? [['hour' as const, 'sentiment' as const]] : []),
  ])) as [Tally, Tally?];
  const unit = length <= MAX_COLUMNS ? 'day' : length <= MAX_COLUMNS * 28 ? 'month' : 'year';
  const title = t(`Documents by ${unit}`, `每${{ day: '日', month: '月', year: '年' }[unit]}信息量`);
  const blocks: Block[] = [
    hourly
      ? chartOf(draft, t('Documents by hour', '每小时信息量'), hoursOf(days.from), hourly)
      : chartOf(draft, title, datesOf(draft, unit), daily),
  ];
  if (daily.undated) blocks.push({ type: 'footnote', line: leftOut(draft, daily.undated) });
  if (hourly?.dateOnly) {
    const timed = documents(draft, hourly.total - hourly.undated - hourly.dateOnly, { dated: 'time' });
    const only = t(
      line`The chart shows only what gives a time of day: ${timed}.`,
      line`图表仅含注明了发布时刻的 ${timed}。`,
    );
    blocks.push({ type: 'footnote', line: only });
  }
  return { title: t('Volume', '声量趋势'), blocks };
}

export function tone(draft: Draft): Section {
  const { t, counts, previous, percent } = draft;
  const columns: Table['columns'] = [
    { title: t('Tone', '倾向'), percent: 14 },
    { title: '', percent: previous ? 34 : 60 },
    { title: t('Documents', '篇数'), percent: 14, numeric: true },
    { title: t('Share', '占比'), percent: 12, numeric: true },
    { title: t('Previous', '上期'), percent: 13, numeric: true },
    { title: t('Change', '环比'), percent: 13, numeric: true },
  ];
  const rows = SENTIMENTS.map((tone) => [
    cell(draft.tone(tone)),
    { line: [], bar: [{ tone, share: counts[tone] / counts.all }] },
    cell(figure(draft, counts[tone], { sentiment: [tone] })),
    cell(link(draft, percent(counts[tone], counts.all), { sentiment: [tone] })),
    ...(previous ? [previousFigure(draft, tone), changeOf(draft, tone)].map((each) => cell(each ?? '–')) : []),
  ]);
  return {
    title: t('Tone', '情感倾向'),
    blocks: [{ type: 'table', columns: columns.slice(0, rows[0]?.length), rows }],
  };
}
