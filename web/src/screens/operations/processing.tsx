import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { QueueDepth, WorkerInfo } from '../../../../src/domain/task.ts';
import { read } from '../../api/queries.ts';
import { formatNumber, t } from '../../lib/i18n.ts';
import { formatShare } from '../../lib/units.ts';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Meter } from '../../ui/meter.tsx';
import { Section } from '../../ui/page.tsx';
import { Time } from '../../ui/time.tsx';
import { DeadLetters } from './dead-letters.tsx';
import styles from './operations.module.css';
import { POLLED } from './polling.ts';
import { workName } from './roles.ts';

function Queues({ queues }: { queues: QueueDepth[] }): ReactNode {
  const states = { waiting: t('Waiting', '排队'), running: t('Under way', '处理中'), dead: t('Dead letters', '死信') };
  const columns: Column<QueueDepth>[] = [
    { title: t('Queue', '队列'), cell: ({ queue }) => workName(queue) },
    ...(['waiting', 'running', 'dead'] as const).map((state) => ({
      title: states[state],
      kind: 'number' as const,
      cell: (depth: QueueDepth) => formatNumber(depth[state]),
    })),
  ];
  return (
    <Section
      title={t('Queues', '队列')}
      about={t('Fetching slows by itself when they grow.', '队列变长时，抓取会自动放慢。')}
    >
      <DataTable
        label={t('Queues', '队列')}
        rows={queues.map((depth) => ({ ...depth, id: depth.queue }))}
        columns={columns}
      />
    </Section>
  );
}

function Shares({ worker, all }: { worker: WorkerInfo; all: WorkerInfo[] }): ReactNode {
  return (
    <ul className={`plain-list ${styles.shares}`}>
      {worker.roles.map((role) => {
        const done = worker.done[role] ?? 0;
        const share = done && done / all.reduce((sum, each) => sum + (each.done[role] ?? 0), 0);
        return (
          <li key={role}>
            <p className="note">{workName(role)}</p>
            <Meter label={workName(role)} share={share} />
            <p className="figures">
              {formatNumber(done)} {done > 0 && <span className="note">{formatShare(share)}</span>}
            </p>
          </li>
        );
      })}
    </ul>
  );
}

function Workers({ workers }: { workers: WorkerInfo[] }): ReactNode {
  const columns: Column<WorkerInfo>[] = [
    {
      title: t('Process', '进程'),
      width: 220,
      cell: ({ machine, pid, startedAt }) => (
        <>
          <b>{machine}</b> <span className="note">{pid}</span>
          <p className="note">
            {t('Started: ', '启动于 ')}
            <Time value={startedAt} />
          </p>
        </>
      ),
    },
    { title: t('Done, and share', '完成量与占比'), cell: (worker) => <Shares worker={worker} all={workers} /> },
  ];
  return (
    <Section
      title={t('Workers', '工作进程')}
      about={t('Each takes work when it has room, so faster ones do more.', '进程有空闲时才领取任务，快的自然多做。')}
    >
      <DataTable label={t('Workers', '工作进程')} rows={workers} columns={columns} />
    </Section>
  );
}

export function Processing(): ReactNode {
  const operations = useQuery({ ...read('GET /operations'), ...POLLED });
  return (
    <Loaded query={operations}>
      {({ queues, workers }) => (
        <>
          <Queues queues={queues} />
          <Workers workers={workers} />
          <DeadLetters />
        </>
      )}
    </Loaded>
  );
}
