import type { ReactNode } from 'react';
import styles from './meter.module.css';

/** A thin bar for progress or a share, from 0 to 1. */
export function Meter({ label, share }: { label: string; share: number }): ReactNode {
  return <progress className={styles.meter} aria-label={label} value={Number.isFinite(share) ? share : 0} />;
}
