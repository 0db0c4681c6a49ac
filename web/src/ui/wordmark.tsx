import type { ReactNode } from 'react';
import styles from './wordmark.module.css';

export function Wordmark(): ReactNode {
  return (
    <span className={styles.wordmark}>
      <img src="/favicon.svg" alt="" width={28} height={28} />
      <span lang="zh-CN">采风</span>
      <span className={styles.latin}>Caifeng</span>
    </span>
  );
}
