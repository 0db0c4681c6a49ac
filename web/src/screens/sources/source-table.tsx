import { Link } from '@tanstack/react-router';
import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import type { Source } from '../../../../src/domain/source.ts';
import { useCan } from '../../api/session.ts';
import { formatNumber, say, t } from '../../lib/i18n.ts';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { ExternalLink } from '../../ui/external-link.tsx';
import { Time } from '../../ui/time.tsx';
import { SourceActions } from './source-actions.tsx';
import { NextRun, runSummary, StateBadge, sourceFacts, sourceName, stateOf } from './source-state.tsx';
import styles from './sources.module.css';

function Identity({ source }: { source: Source }): ReactNode {
  const { id, name, url, via } = source;
  return (
    <div>
      <p className={styles.identity}>
        <Link to="/sources/$id" params={{ id: String(id) }}>
          {sourceName(source)}
        </Link>
        <span className="note">{sourceFacts(source)}</span>
      </p>
      <p className={styles.address}>
        {via?.keywords ? name && via.keywords : <ExternalLink href={url}>{url}</ExternalLink>}
      </p>
    </div>
  );
}

function LatestRun({ source }: { source: Source }): ReactNode {
  const { lastRun, health } = source;
  if (!lastRun) return '—';
  const trouble = lastRun.error ?? health.reason;
  return (
    <>
      <Time value={lastRun.startedAt} />
      <p className={stateOf(source) === 'failing' ? styles.error : 'note'}>
        {trouble ? say(trouble) : runSummary(lastRun)}
      </p>
    </>
  );
}

interface Props {
  sources: Source[];
  /** With these, each row can be ticked. */
  chosen?: ReadonlySet<number>;
  onChoose?: (id: number, on: boolean) => void;
}

export function SourceTable({ sources, chosen, onChoose }: Props): ReactNode {
  const admin = useCan()('admin');
  const columns: Column<Source>[] = [
    {
      title: t('Source', '来源'),
      cell: (source) => (
        <div className={styles.choice}>
          {onChoose && (
            <Checkbox
              aria-label={t(`Choose ${sourceName(source)}`, `选择 ${sourceName(source)}`)}
              checked={chosen?.has(source.id)}
              onChange={({ target }) => onChoose(source.id, target.checked)}
            />
          )}
          <Identity source={source} />
        </div>
      ),
    },
    { title: t('State', '状态'), width: 100, cell: (source) => <StateBadge source={source} /> },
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
    { title: t('Latest run', '最近采集'), width: 250, cell: (source) => <LatestRun source={source} /> },
    { title: t('Next run', '下次采集'), width: 124, cell: (source) => <NextRun source={source} /> },
  ];
  if (admin) {
    const cell = (source: Source): ReactNode => <SourceActions source={source} />;
    columns.push({ title: t('Actions', '操作'), width: 120, kind: 'actions', cell });
  }
  return <DataTable label={t('Sources', '来源')} rows={sources} columns={columns} />;
}
