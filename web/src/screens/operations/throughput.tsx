import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Segmented } from 'antd';
import { type ReactNode, useState } from 'react';
import { type CrawlMinute, LOG_MINUTES } from '../../../../src/domain/activity.ts';
import { read } from '../../api/queries.ts';
import { Chart } from '../../charts/chart.tsx';
import { formatNumber, t } from '../../lib/i18n.ts';
import { formatClock, MINUTE_MS } from '../../lib/time.ts';
import { formatDuration } from '../../lib/units.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import styles from './operations.module.css';
import { POLLED } from './polling.ts';

function Bars({ label, minutes }: { label: string; minutes: CrawlMinute[] }): ReactNode {
  const series = [
    {
      type: 'bar' as const,
      barGap: 0,
      name: t('Pages fetched', '抓取网页'),
      data: minutes.map(({ fetched }) => fetched),
    },
    { type: 'bar' as const, name: t('Documents stored', '入库文档'), data: minutes.map(({ stored }) => stored) },
  ];
  return (
    <Chart
      label={label}
      height={170}
      option={{
        legend: { top: 0, left: 0, padding: [2, 0] },
        grid: { top: 32, bottom: 12 },
        tooltip: { trigger: 'axis', axisPointer: { type: 'shadow' } },
        xAxis: { type: 'category', data: minutes.map(({ at }) => formatClock(at)) },
        yAxis: { type: 'value', minInterval: 1, splitNumber: 3 },
        series,
      }}
      table={{
        head: [t('Time', '时间'), ...series.map(({ name }) => name)],
        rows: minutes.map(({ at, fetched, stored }) => [formatClock(at), formatNumber(fetched), formatNumber(stored)]),
      }}
    />
  );
}

export function Throughput({ source }: { source?: number }): ReactNode {
  const [minutes, setMinutes] = useState(60);
  const query = useQuery({
    ...read('GET /crawl/minutes', { query: { source, minutes } }),
    ...POLLED,
    placeholderData: keepPreviousData,
  });
  const title = t('Fetched and stored, each minute', '每分钟抓取与入库');
  const options = [15, 60, LOG_MINUTES].map((value) => ({ value, label: formatDuration(value * MINUTE_MS) }));
  return (
    <Section
      title={title}
      actions={
        <Segmented
          size="small"
          aria-label={t('Period', '时段')}
          options={options}
          value={minutes}
          onChange={setMinutes}
        />
      }
    >
      <div className={`padded ${styles.body}`}>
        <Loaded query={query}>{({ items }) => <Bars label={title} minutes={items} />}</Loaded>
      </div>
    </Section>
  );
}
