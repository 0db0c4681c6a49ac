import type { ReactNode } from 'react';
import styles from './rules.module.css';

interface Props {
  label: string;
  /** What it gives on this page. */
  result?: string;
  badge?: ReactNode;
  open: boolean;
  onToggle: () => void;
  children: ReactNode;
}

/** A line of the editor, which opens to show its inputs. */
export function FieldRow({ label, result, badge, open, onToggle, children }: Props): ReactNode {
  return (
    <li className={styles.field}>
      <button type="button" aria-expanded={open} onClick={onToggle}>
        <b>{label}</b> <span className={styles.result}>{result || '—'}</span> {badge}
      </button>
      {open && <div className={styles.inputs}>{children}</div>}
    </li>
  );
}
