import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import { MIN_MARKS, type Monitor } from '../../../../src/domain/monitor.ts';
import { read } from '../../api/queries.ts';
import { Figure } from '../../figures/figure.tsx';
import { counted, say, t } from '../../lib/i18n.ts';
import { formatShare } from '../../lib/units.ts';
import { Badge } from '../../ui/badge.tsx';
import { Meter } from '../../ui/meter.tsx';
import { useAction } from '../../ui/use-action.ts';
import styles from './monitor.module.css';
import { changeMonitor } from './use-monitor.ts';

function Gauge({
  label,
  share,
  text,
  about,
}: {
  label: string;
  share?: number;
  text?: string;
  about?: string;
}): ReactNode {
  if (share === undefined) return null;
  return (
    <div>
      <p className={`row ${styles.apart}`}>
        {label} <b className="figures">{text ?? formatShare(share)}</b>
      </p>
      <Meter label={label} share={share} />
      {about && <p className="note">{about}</p>}
    </div>
  );
}

/** Marks are counted by document, and training waits for enough stories, so a bar can show only that there are too few. */
function Marks({ label, count = 0 }: { label: string; count?: number }): ReactNode {
  if (count < MIN_MARKS) return <Gauge label={label} share={count / MIN_MARKS} text={`${count} / ${MIN_MARKS}`} />;
  return (
    <p className={`row ${styles.apart}`}>
      {label} <b className="figures">{counted(count, 'document', '条')}</b>
    </p>
  );
}

/** How far a monitor's filter has been taught, and how it did on marks that it had not seen. */
export function FilterReport({ monitor }: { monitor: Monitor }): ReactNode {
  const { id, filter, filtering } = monitor;
  const act = useAction();
  const hidden = useQuery(read('GET /documents/count', { query: { monitor: id, view: 'filtered' } })).data?.count ?? 0;
  const on = filtering && filter?.passed;
  return (
    <Figure
      title={t('Relevance filter', '相关性过滤')}
      actions={<Badge hue={on ? 'positive' : 'neutral'}>{on ? t('On', '已启用') : t('Off', '未启用')}</Badge>}
    >
      <div className="stack">
        <p role="status">
          {filter
            ? say(filter.verdict)
            : t(
                `Mark ${MIN_MARKS} stories of each kind. A filter is then trained and tested, and is switched on only if it passes.`,
                `相关和不相关的话题各标记 ${MIN_MARKS} 个后，会自动训练并检验过滤器，通过检验才会启用。`,
              )}
        </p>
        <Marks label={t('Marked relevant', '已标为相关')} count={filter?.relevant} />
        <Marks label={t('Marked not relevant', '已标为不相关')} count={filter?.irrelevant} />
        {filter && filter.precision === undefined && (
          <p className="note">{t('The documents of one story count as one.', '同一话题下的多条内容只算一个。')}</p>
        )}
        <Gauge
          label={t('Precision', '准确率')}
          share={filter?.precision}
          about={t('Of what it keeps, the share that is relevant', '保留的内容中，相关内容的比例')}
        />
        <Gauge
          label={t('Recall', '召回率')}
          share={filter?.recall}
          about={t('Of what is relevant, the share that it keeps', '相关的内容中，得以保留的比例')}
        />
        <Gauge label={t('Precision of the query alone', '仅靠查询的准确率')} share={filter?.baseline} />
        <Checkbox
          checked={filtering}
          onChange={({ target }) => act(changeMonitor(monitor, { filtering: target.checked }))}
        >
          {t('Use the filter whenever it passes', '通过检验后使用过滤器')}
        </Checkbox>
        <Link to="/monitors/$id/matches" params={{ id: String(id) }} search={{ view: 'filtered' }}>
          {t('Filtered out: ', '已过滤：') + counted(hidden, 'document', '条')}
        </Link>
      </div>
    </Figure>
  );
}
