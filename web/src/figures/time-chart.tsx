import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { SENTIMENTS } from '../../../src/domain/document.ts';
import type { Tally } from '../../../src/domain/selection.ts';
import { read } from '../api/queries.ts';
import { Chart } from '../charts/chart.tsx';
import { counted, formatNumber, t } from '../lib/i18n.ts';
import { toneName } from '../lib/names.ts';
import { HOUR_MS, hourOf } from '../lib/time.ts';
import { type BrowseState, chosenBy } from '../screens/browse/state.ts';
import { SERIES, TONES } from '../theme/palette.ts';
import { useScheme } from '../theme/scheme.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Nothing } from './nothing.tsx';
import { countIn, hoursOf, narrowedTo, type Period, periodsOver, type Unit } from './periods.ts';

interface Props {
  state: BrowseState;
  label: string;
  /** By default days or, over a long time, months or years. Hours suit a few days at most. */
  unit?: Unit;
  /** Bars are stacked by tone, and a line is the whole volume. */
  shape?: 'bars' | 'line';
  height?: number;
}

/** A story of one hour would be a lone bar. The quiet hours before it show that it broke. */
const MIN_HOURS = 8;

function hoursBefore(hour: string, hours: number): string {
  return new Date(Date.parse(`${hour}:00Z`) - hours * HOUR_MS).toISOString().slice(0, 13);
}

/** The whole of the chosen period, or else from the first document to the last. */
function periodsOf(rows: Tally['rows'], state: BrowseState, unit?: Unit): Period[] {
  const { first, last } = hoursOf(state);
  const bounds = first ? [first, last].map((hour) => (unit === 'hour' ? hour : hour.slice(0, 10))) : [];
  const moments = [...bounds, ...rows.map(({ values }) => String(values[0]))].sort();
  const end = moments.at(-1) as string;
  if (!first && unit === 'hour') moments.push(hoursBefore(end, MIN_HOURS - 1));
  return periodsOver(moments.sort()[0] as string, end, unit);
}

/** Beside a day's name, the year only crowds an axis. The tooltip and the table keep it. */
function withoutYear(name: string): string {
  return name.replace(/^\d{4}年(?=\d+月\d+日)|(?<=^(\d+ \S+|\S+ \d+)),? \d{4}/, '');
}

function Marks({ rows, state, label, unit, shape, height = 220 }: Props & { rows: Tally['rows'] }): ReactNode {
  const scheme = useScheme();
  const navigate = useNavigate();
  const periods = periodsOf(rows, state, unit);
  const now = hourOf(Date.now());
  const present = [...SENTIMENTS, null].filter((tone) => rows.some(({ values }) => values[1] === tone));
  const tones = shape === 'line' ? [undefined] : present;
  const series = tones.map((tone) => ({
    ...(shape === 'line'
      ? { type: 'line' as const, showSymbol: true, showAllSymbol: true, symbolSize: 7, areaStyle: { opacity: 0.08 } }
      : { type: 'bar' as const, stack: 'tone' }),
    name: tone ? toneName(tone) : tone === null ? t('Not analysed', '未分析') : t('Documents', '文档数'),
    color: tone ? TONES[scheme][tone] : SERIES[scheme][0],
    // A line stops at the present, rather than fall to nothing.
    data: periods.map((period) => countIn(rows, period, tone) || (period.from > now ? undefined : 0)),
  }));

  function open(index: number, seriesIndex = -1): void {
    const tone = tones[seriesIndex];
    const search = { ...narrowedTo(state, periods[index] as Period), ...(tone && { sentiment: [tone] }) };
    void navigate({ to: '/documents', search });
  }

  return (
    <Chart
      label={label}
      height={height}
      option={{
        tooltip: { trigger: 'axis', axisPointer: { type: shape === 'line' ? 'line' : 'shadow' } },
        legend: { show: shape !== 'line', top: 0, right: 0, selectedMode: false },
        grid: { top: shape === 'line' ? 8 : 28 },
        xAxis: { type: 'category', data: periods.map(({ name }) => name), axisLabel: { formatter: withoutYear } },
        yAxis: { type: 'value', minInterval: 1, splitNumber: height < 200 ? 2 : 4 },
        series,
      }}
      table={{
        head: [t('Time', '时间'), ...series.map(({ name }) => name)],
        rows: periods.map(({ name }, index) => [name, ...series.map(({ data }) => formatNumber(data[index] ?? 0))]),
      }}
      onSelect={open}
    />
  );
}

/** Any choice of documents over time. A click on a mark opens exactly its documents. */
export function TimeChart(props: Props): ReactNode {
  const by = props.unit === 'hour' ? 'hour' : 'day';
  const tally = useQuery(read('GET /documents/tally', { query: { ...chosenBy(props.state), by: [by, 'sentiment'] } }));
  return (
    <Loaded query={tally}>
      {({ rows, undated, dateOnly }) => (
        <div>
          {rows.length ? <Marks {...props} rows={rows} /> : <Nothing />}
          {undated > 0 && (
            <p className="note">
              {t('Not charted, for want of a date: ', '因缺少日期而未计入：')}
              <Link to="/documents" search={{ ...props.state, dated: 'none' }}>
                {counted(undated, 'document', '条')}
              </Link>
            </p>
          )}
          {dateOnly > 0 && (
            <p className="note">
              {t('Not charted, for want of an hour: ', '因缺少具体时间而未计入：')}
              {counted(dateOnly, 'document', '条')}
            </p>
          )}
        </div>
      )}
    </Loaded>
  );
}
