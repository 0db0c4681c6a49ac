import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { SENTIMENTS } from '../../../../src/domain/document.ts';
import { steadily } from '../../api/queries.ts';
import { countIn, periodsOver } from '../../figures/periods.ts';
import { counted, formatNumber, t } from '../../lib/i18n.ts';
import { HOUR_MS, hourOf } from '../../lib/time.ts';
import { TONES } from '../../theme/palette.ts';
import { useScheme } from '../../theme/scheme.ts';
import styles from './overview.module.css';

/** The last 24 hours by tone, against the usual. It is plain markup, so that the first screen loads no chart library. */
export function Hours(): ReactNode {
  const colors = TONES[useScheme()];
  const first = hourOf(Date.now() - 23 * HOUR_MS);
  const query = { from: `${first}:00` };
  const rows =
    useQuery(steadily('GET /documents/tally', { query: { ...query, by: ['hour', 'sentiment'] } })).data?.rows ?? [];
  const compared = useQuery(steadily('GET /trends/hours', { query })).data?.items ?? [];
  const hours = periodsOver(first, hourOf(Date.now())).map((period) => ({
    ...period,
    count: countIn(rows, period),
    usual: compared.find(({ from }) => hourOf(from) === period.from)?.usual?.documents,
  }));
  const most = Math.max(1, ...hours.flatMap(({ count, usual = 0 }) => [count, usual]));
  const percent = (count: number): string => `${(100 * count) / most}%`;
  return (
    <figure className={styles.hours}>
      <figcaption className="note">
        {t('The last 24 hours', '最近 24 小时')}
        {hours.some(({ usual }) => usual) && <span className={styles.key}>{t('Usual', '往常')}</span>}
      </figcaption>
      <div>
        {hours.map((hour) => {
          const { name, from, until, count, usual } = hour;
          const label = `${name} · ${counted(count, 'document', '条')}`;
          return (
            <Link
              key={from}
              to="/documents"
              search={{ from, until, dated: 'time' }}
              title={label}
              aria-label={label}
              data-hour={from.slice(11)}
            >
              {SENTIMENTS.map((tone) => (
                <span key={tone} style={{ height: percent(countIn(rows, hour, tone)), background: colors[tone] }} />
              ))}
              {count === most && <b style={{ bottom: percent(count) }}>{formatNumber(count)}</b>}
              {usual ? <i style={{ bottom: percent(usual) }} /> : null}
            </Link>
          );
        })}
      </div>
    </figure>
  );
}
