import type { ReactNode } from 'react';
import { t } from '../lib/i18n.ts';
import styles from './shell.module.css';

export function LiveStatus({ live }: { live: boolean }): ReactNode {
  return (
    <span className={styles.live} data-live={live} role="status">
      {live ? t('Live', '实时更新') : t('Offline', '连接中断')}
    </span>
  );
}
