import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '../lib/i18n.ts';
import { ErrorNotice } from './error-notice.tsx';
import styles from './loaded.module.css';

export function Loading(): ReactNode {
  return (
    <div className={styles.loading} role="status" aria-busy aria-label={t('Loading', '加载中')}>
      <span />
      <span />
      <span />
    </div>
  );
}

interface Props<T> {
  query: Pick<UseQueryResult<T>, 'data' | 'error'> & { refetch: () => unknown };
  children: (data: T) => ReactNode;
}

/** A query's data, once it is there. If a refresh fails, the last data stays, under the error. */
export function Loaded<T>({ query, children }: Props<T>): ReactNode {
  return (
    <>
      <ErrorNotice error={query.error} onRetry={query.refetch} />
      {query.data === undefined ? !query.error && <Loading /> : children(query.data)}
    </>
  );
}
