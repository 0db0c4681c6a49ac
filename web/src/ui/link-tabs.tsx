import type { ReactNode } from 'react';
import styles from './link-tabs.module.css';

/** The parts of a screen, each at its own address. Its children are `Link`s. */
export function LinkTabs({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <nav className={styles.tabs} aria-label={label}>
      {children}
    </nav>
  );
}
