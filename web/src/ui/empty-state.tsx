import type { ReactNode } from 'react';
import styles from './empty-state.module.css';

interface Props {
  icon: ReactNode;
  title: string;
  /** What to do next. */
  next: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ icon, title, next, action }: Props): ReactNode {
  return (
    <div className={styles.empty}>
      <span className={styles.icon} aria-hidden>
        {icon}
      </span>
      <p className={styles.title}>{title}</p>
      <p className={styles.next}>{next}</p>
      {action}
    </div>
  );
}
