import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { read } from '../../api/queries.ts';
import { sourcesQuery } from '../../api/sources.ts';
import { counted, formatNumber, t } from '../../lib/i18n.ts';
import { formatBytes, formatDuration } from '../../lib/units.ts';
import { needsAttention } from '../sources/source-state.tsx';
import { POLLED } from './polling.ts';
import { Readings } from './readings.tsx';

/** The four figures that say whether all is well. */
export function Vitals(): ReactNode {
  const sources = useQuery(sourcesQuery).data?.items;
  const delay = useQuery({ ...read('GET /crawl/delay'), ...POLLED }).data?.delay;
  const queues = useQuery({ ...read('GET /operations'), ...POLLED }).data?.queues;
  const disk = useQuery(read('GET /storage')).data?.use;
  const total = (state: 'waiting' | 'dead'): number => queues?.reduce((sum, queue) => sum + queue[state], 0) ?? 0;
  const slowest = delay && formatDuration(delay.p95Ms);
  const dead = <Link to="/operations/processing">{counted(total('dead'), 'dead letter', '条死信')}</Link>;
  return (
    <Readings
      items={[
        {
          name: t('Sources in trouble', '需要关注的来源'),
          value: sources ? formatNumber(sources.filter(needsAttention).length) : '—',
          note: sources && t(`of ${formatNumber(sources.length)}`, `共 ${formatNumber(sources.length)} 个`),
        },
        {
          name: t('Fetch to analysis', '抓取到分析完成'),
          value: delay ? formatDuration(delay.medianMs) : '—',
          note: delay
            ? t(`Median; 95% within ${slowest}`, `中位数；95% 在 ${slowest}内`)
            : t('No new page to time', '暂无可计时的新网页'),
        },
        {
          name: t('Waiting in queues', '排队中的任务'),
          value: queues ? formatNumber(total('waiting')) : '—',
          note: total('dead') ? dead : queues && t('No dead letters', '没有死信'),
        },
        {
          name: t('Disk use', '磁盘占用'),
          value: disk ? formatBytes(disk.bytes) : '—',
          note: <Link to="/settings/storage">{t('Storage and retention', '存储与保留')}</Link>,
        },
      ]}
    />
  );
}
