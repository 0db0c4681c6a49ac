import type { ReactNode } from 'react';
import { t } from '../lib/i18n.ts';
import styles from './figures.module.css';

/** Stands in for a figure that has nothing to show. */
export function Nothing({ children }: { children?: ReactNode }): ReactNode {
  return (
    <p className={`note ${styles.nothing}`}>
      {children ?? t('Nothing here. Try another period, or fewer words.', '暂无内容，可以换个时段或减少关键词。')}
    </p>
  );
}
