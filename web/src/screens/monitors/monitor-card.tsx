import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Monitor } from '../../../../src/domain/monitor.ts';
import { ToneBar } from '../../figures/tone-bar.tsx';
import { t } from '../../lib/i18n.ts';
import { MonitorBadges } from './monitor-badges.tsx';
import styles from './monitors.module.css';
import { Tiles } from './tiles.tsx';
import { useFigures, WEEK } from './use-figures.ts';

export function MonitorCard({ monitor }: { monitor: Monitor }): ReactNode {
  const { id, name, query, rivals } = monitor;
  const own = useFigures(id, WEEK).voices?.[0];
  return (
    <article className={`panel ${styles.card}`} aria-label={name}>
      <div className="padded">
        <header className="row">
          <h2>
            <Link to="/monitors/$id" params={{ id: String(id) }}>
              {name}
            </Link>
          </h2>
          <MonitorBadges monitor={monitor} />
        </header>
        <p className="note" title={query}>
          {query}
        </p>
        <p className="note">
          {rivals.length
            ? t('Against ', '竞品：') + rivals.map((rival) => rival.name).join(t(', ', '、'))
            : t('No rivals', '未设竞品')}
        </p>
        <div className={styles.tone}>{own?.count ? <ToneBar tone={own.tones} /> : null}</div>
      </div>
      <Tiles monitor={monitor} from={WEEK} />
    </article>
  );
}
