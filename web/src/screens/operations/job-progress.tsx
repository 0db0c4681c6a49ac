import type { ReactNode } from 'react';
import type { Job } from '../../../../src/domain/job.ts';
import { say, t } from '../../lib/i18n.ts';
import { formatShare } from '../../lib/units.ts';
import { Badge } from '../../ui/badge.tsx';
import { Meter } from '../../ui/meter.tsx';
import styles from '../sources/sources.module.css';

/** A bar while a job runs, and then how it ended. */
export function JobProgress({ job }: { job: Pick<Job, 'status' | 'done' | 'total' | 'error'> }): ReactNode {
  const { status, done, total, error } = job;
  if (status === 'done') return <Badge hue="positive">{t('Done', '已完成')}</Badge>;
  if (status === 'cancelled') return <Badge>{t('Cancelled', '已取消')}</Badge>;
  if (status === 'failed') {
    return (
      <>
        <Badge hue="negative">{t('Failed', '失败')}</Badge>
        {error && <p className={styles.error}>{say(error)}</p>}
      </>
    );
  }
  if (!total) return <Badge hue="accent">{t('Under way', '进行中')}</Badge>;
  return (
    <>
      <Meter label={t('Progress', '进度')} share={done / total} />
      <span className="note figures">{formatShare(Math.min(1, done / total))}</span>
    </>
  );
}
