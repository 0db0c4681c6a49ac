import { Link } from '@tanstack/react-router';
import { Fragment, type ReactNode } from 'react';
import type { Document } from '../../../../src/domain/document.ts';
import { t } from '../../lib/i18n.ts';
import { Time } from '../../ui/time.tsx';
import styles from './reader.module.css';

function Keywords({ words }: { words: string[] }): ReactNode {
  return (
    <span className="row">
      {words.map((word) => (
        <Link key={word} to="/documents" search={{ q: `"${word.replace(/["“”]/g, ' ')}"` }}>
          {word}
        </Link>
      ))}
    </span>
  );
}

export function Facts({ document }: { document: Document }): ReactNode {
  const { keywords = [], section, url, fetchedAt, reprintOf } = document;
  const original = reprintOf && (
    <Link to="/documents/$id" params={{ id: String(reprintOf) }}>
      {t('An earlier document', '查看首发文章')}
    </Link>
  );
  const facts: [name: string, value: ReactNode][] = [
    [t('Keywords', '关键词'), keywords.length > 0 && <Keywords words={keywords} />],
    [t('Reprint of', '转载自'), original],
    [t('Section', '栏目'), section],
    [t('Address', '网址'), url],
  ];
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
      <dt>{t('Collected', '采集时间')}</dt>
      <dd>
        <Time value={fetchedAt} full />
      </dd>
    </dl>
  );
}
