import type { ReactNode } from 'react';
import { SENTIMENTS, type Sentiment } from '../../../src/domain/document.ts';
import { formatNumber } from '../lib/i18n.ts';
import { toneName } from '../lib/names.ts';
import { TONES } from '../theme/palette.ts';
import { useScheme } from '../theme/scheme.ts';
import styles from './figures.module.css';

export type Tones = Record<Sentiment, number>;

/** The three tones side by side. `share` is how much of its room the bar fills. */
export function ToneBar({ tone, share = 1 }: { tone: Tones; share?: number }): ReactNode {
  const colors = TONES[useScheme()];
  const label = SENTIMENTS.map((each) => `${toneName(each)} ${formatNumber(tone[each])}`).join(' · ');
  return (
    <span className={styles.toneBar} style={{ width: `${share * 100}%` }} role="img" aria-label={label} title={label}>
      {SENTIMENTS.filter((each) => tone[each]).map((each) => (
        <span key={each} style={{ flex: tone[each], background: colors[each] }} />
      ))}
    </span>
  );
}
