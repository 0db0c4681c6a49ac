import { Link, type LinkProps } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Monitor } from '../../../../src/domain/monitor.ts';
import { formatNumber, t } from '../../lib/i18n.ts';
import { formatShare } from '../../lib/units.ts';
import styles from './monitors.module.css';
import { useFigures } from './use-figures.ts';

function Tile({ name, value, ...link }: { name: string; value?: number | string } & LinkProps): ReactNode {
  return (
    <Link {...link}>
      {name} <b>{typeof value === 'number' ? formatNumber(value) : (value ?? '–')}</b>
    </Link>
  );
}

/** A monitor's headline figures. Each opens what it counts. */
export function Tiles({ monitor: { id, rivals }, from }: { monitor: Monitor; from: string }): ReactNode {
  const { voices: [own] = [], openAlerts } = useFigures(id, from);
  const search = { monitor: id, from };
  return (
    <div className={styles.tiles}>
      <Tile name={t('Matches', '匹配')} value={own?.count} to="/documents" search={search} />
      <Tile
        name={t('Negative', '负面')}
        value={own?.tones.negative}
        to="/documents"
        search={{ ...search, sentiment: ['negative'] }}
      />
      {rivals.length > 0 && (
        <Tile
          name={t('Share of voice', '声量份额')}
          value={own && formatShare(own.share)}
          to="/documents"
          search={search}
        />
      )}
      <Tile name={t('Open alerts', '待处理预警')} value={openAlerts} to="/alerts" search={{ monitor: id }} />
    </div>
  );
}
