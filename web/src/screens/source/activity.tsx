import { Link } from '@tanstack/react-router';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { formatNumber, say, t } from '../../lib/i18n.ts';
import { Time } from '../../ui/time.tsx';
import { CrawlActivity } from '../operations/crawl-activity.tsx';
import { Readings } from '../operations/readings.tsx';
import { NextRun } from '../sources/source-state.tsx';
import { Runs } from './runs.tsx';
import { useSource } from './use-source.ts';

const when = (time?: number): ReactNode => (time ? <Time value={time} /> : '—');

export function SourceActivity(): ReactNode {
  const source = useSource();
  const { id, health, documents, lastStoredAt, lastCollectedAt, runs } = source;
  const stored = (
    <Link to="/documents" search={{ sourceId: [id] }}>
      {formatNumber(documents)}
    </Link>
  );
  return (
    <>
      {health.reason && (
        <Alert showIcon type={health.state === 'failing' ? 'error' : 'warning'} title={say(health.reason)} />
      )}
      <Readings
        items={[
          { name: t('Documents', '文档数'), value: stored },
          { name: t('Latest document', '最近入库'), value: when(lastStoredAt) },
          { name: t('Last read', '最近成功采集'), value: when(lastCollectedAt) },
          { name: t('Next run', '下次采集'), value: <NextRun source={source} /> },
        ]}
      />
      {runs.length > 0 && <Runs runs={runs} />}
      <CrawlActivity source={id} />
    </>
  );
}
