import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Source } from '../../../../src/domain/source.ts';
import { formatNumber, t } from '../../lib/i18n.ts';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { ExternalLink } from '../../ui/external-link.tsx';
import { Time } from '../../ui/time.tsx';
import { RunOutcome } from './runs.tsx';
import { SourceActions } from './source-actions.tsx';
import { StateBadge, sourceKindName, sourceName } from './source-state.tsx';
import styles from './sources.module.css';

function Identity(source: Source): ReactNode {
  const { kind, group, tier, url } = source;
  const facts = [kind !== 'unknown' && sourceKindName(kind), group, tier && t(`Tier ${tier}`, `${tier} 级`)];
  return (
    <>
      <p className={styles.identity}>
        <b>{sourceName(source)}</b> <span className="note">{facts.filter(Boolean).join(' · ')}</span>
      </p>
      <p className={styles.address}>
        <ExternalLink href={url}>{url}</ExternalLink>
      </p>
    </>
  );
}

function NextRun({ paused, lastRun, nextRunAt }: Source): ReactNode {
  if (paused || lastRun?.finishedAt === undefined) return '—';
  return nextRunAt > Date.now() ? <Time value={nextRunAt} /> : t('Due now', '即将开始');
}

export function SourceTable({ sources }: { sources: Source[] }): ReactNode {
  const columns: Column<Source>[] = [
    { title: t('Source', '来源'), cell: (source) => <Identity {...source} /> },
    { title: t('State', '状态'), width: 96, cell: (source) => <StateBadge source={source} /> },
    {
      title: t('Documents', '文档数'),
      width: 96,
      kind: 'number',
      cell: ({ id, documents }) => (
        <Link to="/documents" search={{ sourceId: [id] }}>
          {formatNumber(documents)}
        </Link>
      ),
    },
    {
      title: t('Latest run', '最近采集'),
      width: 250,
      cell: ({ lastRun }) => (lastRun ? <RunOutcome run={lastRun} /> : '—'),
    },
    { title: t('Next run', '下次采集'), width: 124, cell: (source) => <NextRun {...source} /> },
    { title: t('Actions', '操作'), width: 120, kind: 'actions', cell: (source) => <SourceActions source={source} /> },
  ];
  return <DataTable label={t('Sources', '来源')} rows={sources} columns={columns} />;
}
