import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type DiskUse, KEPT_THINGS } from '../../../../../src/domain/retention.ts';
import { read } from '../../../api/queries.ts';
import { formatNumber, t } from '../../../lib/i18n.ts';
import { formatBytes } from '../../../lib/units.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { Meter } from '../../../ui/meter.tsx';
import { Section } from '../../../ui/page.tsx';
import operations from '../../operations/operations.module.css';
import styles from '../settings.module.css';
import { Erasures } from './erasures.tsx';
import { keptName, RetentionForm } from './retention-form.tsx';

function Disk({ use }: { use: DiskUse }): ReactNode {
  const [total, free] = [formatBytes(use.bytes), formatBytes(use.reusableBytes ?? 0)];
  const reuse = use.reusableBytes
    ? t(` Of that, ${free} is free, and is used before it grows.`, `其中 ${free} 已释放，会先被再次利用。`)
    : '';
  return (
    <Section
      title={t('Disk use', '磁盘占用')}
      about={t(`The database takes ${total}.`, `数据库共占用 ${total}。`) + reuse}
    >
      <div className={`padded ${operations.body} ${styles.shares}`}>
        {KEPT_THINGS.map((thing) => (
          <div key={thing}>
            <p>
              <span>
                {keptName(thing)} <span className="note figures">{formatNumber(use[thing].count)}</span>
              </span>
              <b className="figures">{formatBytes(use[thing].bytes)}</b>
            </p>
            <Meter label={keptName(thing)} share={use[thing].bytes / use.bytes} />
          </div>
        ))}
      </div>
    </Section>
  );
}

export function Storage(): ReactNode {
  const storage = useQuery(read('GET /storage'));
  return (
    <Loaded query={storage}>
      {({ use, retention }) => (
        <>
          <Disk use={use} />
          <RetentionForm key={JSON.stringify(retention)} retention={retention} />
          <Erasures />
        </>
      )}
    </Loaded>
  );
}
