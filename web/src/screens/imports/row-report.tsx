import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Button, Drawer, Segmented } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Outcome, Upload } from '../../../../src/domain/import.ts';
import { read } from '../../api/queries.ts';
import { formatNumber, say, t } from '../../lib/i18n.ts';
import { Loaded } from '../../ui/loaded.tsx';
import styles from './imports.module.css';

type Fate = 'rejected' | 'merged';

function Explanation({ outcome: { cause, into }, upload }: { outcome: Outcome; upload: Upload }): ReactNode {
  if (!into) return cause ? say(cause) : t('There already', '已存在');
  return (
    <Link to={upload.kind === 'sources' ? '/sources/$id' : '/documents/$id'} params={{ id: String(into) }}>
      {t('See the one that was there', '查看已有的那一条')}
    </Link>
  );
}

/** One page of rows, and on request the pages after it. */
function Rows({ upload, fate, cursor }: { upload: Upload; fate: Fate; cursor?: string }): ReactNode {
  const [more, setMore] = useState(false);
  const rows = useQuery(read('GET /imports/{id}/rows', { params: { id: upload.id }, query: { fate, cursor } }));
  return (
    <Loaded query={rows}>
      {({ items, cursor: next }) => (
        <>
          {items.map((outcome) => (
            <p key={outcome.number} className={styles.row}>
              <span className="note figures">{t(`Row ${outcome.number}`, `第 ${outcome.number} 行`)}</span>
              <span>
                <Explanation outcome={outcome} upload={upload} />
              </span>
            </p>
          ))}
          {next &&
            (more ? (
              <Rows upload={upload} fate={fate} cursor={next} />
            ) : (
              <Button type="link" onClick={() => setMore(true)}>
                {t('Show more', '显示更多')}
              </Button>
            ))}
        </>
      )}
    </Loaded>
  );
}

export function RowReport({ upload, onClose }: { upload: Upload; onClose: () => void }): ReactNode {
  const [fate, setFate] = useState<Fate>(upload.rejected ? 'rejected' : 'merged');
  const names = { rejected: t('Rejected', '拒收'), merged: t('There already', '已存在') };
  const options = (['rejected', 'merged'] as const).map((value) => ({
    value,
    label: `${names[value]} ${formatNumber(upload[value])}`,
  }));
  return (
    <Drawer open size={520} title={upload.name} onClose={onClose}>
      <div className="stack">
        <Segmented<Fate> block aria-label={t('Outcome', '结果')} options={options} value={fate} onChange={setFate} />
        {fate === 'rejected' && (
          <p className="note">
            {t(
              'Mend these rows and import the file again: nothing is stored twice.',
              '修正这些行后重新导入即可，不会重复入库。',
            )}
          </p>
        )}
        <div>
          <Rows key={fate} upload={upload} fate={fate} />
        </div>
      </div>
    </Drawer>
  );
}
