import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { SENTIMENTS } from '../../../../src/domain/document.ts';
import type { Tally } from '../../../../src/domain/selection.ts';
import { read } from '../../api/queries.ts';
import { Chart } from '../../charts/chart.tsx';
import { counted, formatNumber, t } from '../../lib/i18n.ts';
import { toneName } from '../../lib/names.ts';
import { isBareDate } from '../../lib/time.ts';
import { SERIES, TONES } from '../../theme/palette.ts';
import { useScheme } from '../../theme/scheme.ts';
import { Loaded } from '../../ui/loaded.tsx';
import styles from './browse.module.css';
import { type Period, periodsOver } from './periods.ts';
import { type BrowseState, type Change, chosenBy } from './state.ts';

function Bars({ rows, onPick }: { rows: Tally['rows']; onPick: (period: Period) => void }): ReactNode {
  const scheme = useScheme();
  const counts = rows.map(({ values: [day, tone], count }) => ({ day: String(day), tone, count }));
  const [first, last] = [counts[0], counts.at(-1)];
  if (!first || !last) return null;
  const periods = periodsOver(first.day, last.day);
  const tones = [...SENTIMENTS, null].filter((tone) => counts.some((each) => each.tone === tone));
  const toneless = tones.length > 1 ? t('Not analysed', '未分析') : t('Documents', '文档数');
  const series = tones.map((tone) => ({
    type: 'bar' as const,
    stack: 'tone',
    name: tone ? toneName(tone) : toneless,
    color: tone ? TONES[scheme][tone] : SERIES[scheme][0],
    data: periods.map(({ from, until }) =>
      counts
        .filter((each) => each.tone === tone && from <= each.day && each.day <= until)
        .reduce((sum, { count }) => sum + count, 0),
    ),
  }));
  return (
    <Chart
      label={t('Volume over time', '声量走势')}
      height={130}
      option={{
        tooltip: { trigger: 'axis', axisPointer: { type: 'shadow' } },
        xAxis: { type: 'category', data: periods.map(({ name }) => name) },
        yAxis: { type: 'value', minInterval: 1, splitNumber: 2 },
        series,
      }}
      table={{
        head: [t('Time', '时间'), ...series.map(({ name }) => name)],
        rows: periods.map(({ name }, index) => [name, ...series.map(({ data }) => formatNumber(data[index] ?? 0))]),
      }}
      onSelect={(index) => onPick(periods[index] as Period)}
    />
  );
}

/** The results by date and tone. Clicking a bar narrows them to its period. */
export function Volume({ state, change }: { state: BrowseState; change: Change }): ReactNode {
  const tally = useQuery({
    ...read('GET /documents/tally', { query: { ...chosenBy(state), by: ['day', 'sentiment'] } }),
    placeholderData: keepPreviousData,
  });
  // A bar at the edge counts only the part of its period that was already chosen.
  const narrow = ({ from, until }: Period): void =>
    change({
      from: isBareDate(state.from) && state.from > from ? state.from : from,
      until: state.until && state.until < until ? state.until : until,
    });
  return (
    <div className={styles.volume}>
      <Loaded query={tally}>
        {({ rows, undated }) => (
          <>
            <Bars rows={rows} onPick={narrow} />
            {undated > 0 && (
              <p className="note">
                {t('Not charted, for want of a date: ', '因缺少日期而未计入：')}
                {counted(undated, 'document', '条')}
              </p>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}
