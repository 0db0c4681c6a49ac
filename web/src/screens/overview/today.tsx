import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { SENTIMENTS, type Sentiment } from '../../../../src/domain/document.ts';
import type { Comparison, Today as Figures } from '../../../../src/domain/trend.ts';
import { read } from '../../api/queries.ts';
import { formatNumber, t } from '../../lib/i18n.ts';
import { toneName } from '../../lib/names.ts';
import { dayOf } from '../../lib/time.ts';
import { formatShare } from '../../lib/units.ts';
import { ToneMark } from '../../ui/badge.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Hours } from './hours.tsx';
import styles from './overview.module.css';

/** Under this many, a percentage would say more than the figures do. */
const FEW = 5;
const AS_USUAL = 0.1;

function againstUsual({ actual, usual }: Comparison, tone?: Sentiment): string {
  if (!usual) return tone ? '' : t('No earlier day to compare', '暂无往日可比');
  const [now, before] = [actual[tone ?? 'documents'], usual[tone ?? 'documents']];
  if (Math.round(before) === 0) return t('Usually none by now', '往常此时几乎没有');
  if (before < FEW) return t(`Usually ${Math.round(before)} by now`, `往常此时约 ${Math.round(before)} 条`);
  const gap = Math.abs(now / before - 1);
  if (gap < AS_USUAL) return t('About as usual', '与往常持平');
  const change = formatShare(gap);
  return now > before
    ? t(`↑ ${change} above usual`, `↑ 比往常多 ${change}`)
    : t(`↓ ${change} below usual`, `↓ 比往常少 ${change}`);
}

/** A source with no earlier days is in the total, and on neither side of the comparison. */
function basisOf({ total, soFar: { actual, usual } }: Figures): string | undefined {
  if (!usual || actual.documents === total.documents) return undefined;
  const compared = formatNumber(actual.documents);
  return t(`${compared} can be compared`, `其中 ${compared} 条可比`);
}

function Tile({ figures, tone }: { figures: Figures; tone?: Sentiment }): ReactNode {
  const { total, soFar } = figures;
  const day = dayOf(soFar.from);
  return (
    <Link
      className={styles.tile}
      to="/documents"
      search={{ from: day, until: day, dated: 'day', sentiment: tone && [tone] }}
    >
      <span className="row">
        {tone && <ToneMark tone={tone} />}
        {tone ? toneName(tone) : t('Published today', '今日发布')}
      </span>
      <span>
        <b>{formatNumber(total[tone ?? 'documents'])}</b>{' '}
        <span className="note">
          {tone ? total.documents > 0 && formatShare(total[tone] / total.documents) : basisOf(figures)}
        </span>
      </span>
      <span className="note">{againstUsual(soFar, tone)}</span>
    </Link>
  );
}

export function Today(): ReactNode {
  const today = useQuery(read('GET /trends/today'));
  return (
    <section className={`panel ${styles.today}`} aria-label={t('Today', '今天')}>
      <Loaded query={today}>
        {(figures) => (
          <>
            <div className={styles.tiles}>
              {[undefined, ...SENTIMENTS].map((tone) => (
                <Tile key={tone ?? 'all'} figures={figures} tone={tone} />
              ))}
            </div>
            <Hours />
          </>
        )}
      </Loaded>
    </section>
  );
}
