import { Link } from '@tanstack/react-router';
import { Fragment, type ReactNode } from 'react';
import type { Document } from '../../../../src/domain/document.ts';
import { t } from '../../lib/i18n.ts';
import { Time } from '../../ui/time.tsx';
import styles from './reader.module.css';

type Fact = [name: string, value: ReactNode];

function List({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <dl className={styles.facts}>
      {facts
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}

export function Facts({ document }: { document: Document }): ReactNode {
  const { section, url, fetchedAt, reprintOf, imported, externalId, extra = {} } = document;
  const original = reprintOf && (
    <Link to="/documents/$id" params={{ id: String(reprintOf) }}>
      {t('An earlier document', '查看首发文章')}
    </Link>
  );
  const stored = <Time value={fetchedAt} full />;
  const columns = Object.entries(extra).map(
    ([name, value]): Fact => [name, typeof value === 'string' ? value : JSON.stringify(value)],
  );
  return (
    <div className="stack">
      <List
        facts={[
          [t('Reprint of', '转载自'), original],
          [t('Section', '栏目'), section],
          [t('Address', '网址'), url],
          [imported ? t('Imported', '导入时间') : t('Collected', '采集时间'), stored],
          [t('Id in its file', '文件中的编号'), externalId],
        ]}
      />
      {columns.length > 0 && (
        <div>
          <h2 className="note">{t('Other columns of its file', '文件中的其他列')}</h2>
          <List facts={columns} />
        </div>
      )}
    </div>
  );
}
