import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Story } from '../../../../src/domain/story.ts';
import { Figure } from '../../figures/figure.tsx';
import { counted, t } from '../../lib/i18n.ts';
import { titleOf } from '../../lib/names.ts';
import { Badge } from '../../ui/badge.tsx';
import { KeywordLinks } from '../../ui/keyword-links.tsx';
import { Time } from '../../ui/time.tsx';
import styles from './stories.module.css';

/** Sentences as they were written, each a link to where it stands. */
export function Summary({ story }: { story: Story }): ReactNode {
  return (
    <Figure title={t('Summary', '摘要')}>
      <div className={styles.summary}>
        {story.summary.map(({ text, document }) => (
          <p key={`${document.id} ${text}`}>
            <Link to="/documents/$id" params={{ id: String(document.id) }}>
              {text} <small>{document.site}</small>
            </Link>
          </p>
        ))}
        <KeywordLinks words={story.keywords} texts={[story.headline, ...story.summary.map(({ text }) => text)]} />
      </div>
    </Figure>
  );
}

export function Milestones({ story: { earliest, milestones } }: { story: Story }): ReactNode {
  const steps = milestones.some(({ id }) => id === earliest.id)
    ? milestones
    : [{ ...earliest, reprints: 0 }, ...milestones];
  return (
    <Figure title={t('Timeline', '事件脉络')}>
      <ol className={`plain-list ${styles.milestones}`}>
        {steps.map((step) => (
          <li key={step.id}>
            <p className="row note">
              <Time value={step.published ?? step.time} full />
              {step.id === earliest.id && <Badge hue="accent">{t('First seen', '首发')}</Badge>}
            </p>
            <Link to="/documents/$id" params={{ id: String(step.id) }}>
              {titleOf(step)}
            </Link>
            <p className="note">
              {[step.site, step.reprints && counted(step.reprints, 'reprint', '篇转载')].filter(Boolean).join(' · ')}
            </p>
          </li>
        ))}
      </ol>
    </Figure>
  );
}
