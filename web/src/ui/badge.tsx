import type { ReactNode } from 'react';
import type { Sentiment } from '../../../src/domain/document.ts';
import { toneName } from '../lib/names.ts';
import styles from './badge.module.css';

export type Hue = Sentiment | 'accent' | 'warning';

export function Badge({ hue = 'neutral', children }: { hue?: Hue; children: ReactNode }): ReactNode {
  return (
    <span className={styles.badge} style={{ color: `var(--${hue})`, background: `var(--${hue}-wash)` }}>
      {children}
    </span>
  );
}

/** Each tone has a shape as well as a colour, for those who cannot tell red from green. */
export function ToneMark({ tone }: { tone: Sentiment }): ReactNode {
  return <span className={styles[tone]} aria-hidden />;
}

export function ToneBadge({ tone }: { tone: Sentiment }): ReactNode {
  return (
    <Badge hue={tone}>
      <ToneMark tone={tone} />
      {toneName(tone)}
    </Badge>
  );
}
