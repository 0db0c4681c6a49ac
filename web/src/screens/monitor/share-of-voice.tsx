import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Monitor } from '../../../../src/domain/monitor.ts';
import { Figure } from '../../figures/figure.tsx';
import { Nothing } from '../../figures/nothing.tsx';
import { ToneBar } from '../../figures/tone-bar.tsx';
import { formatNumber, t } from '../../lib/i18n.ts';
import { formatShare } from '../../lib/units.ts';
import { useFigures } from '../monitors/use-figures.ts';
import styles from './monitor.module.css';

export function ShareOfVoice({ monitor: { id, rivals }, from }: { monitor: Monitor; from: string }): ReactNode {
  const { voices = [] } = useFigures(id, from);
  const loudest = Math.max(1, ...voices.map(({ count }) => count));
  return (
    <Figure title={t('Share of voice', '声量份额')} about={t('With the tone toward each', '及各方所受评价')}>
      {rivals.length ? (
        <div className={styles.voices}>
          {voices.map(({ rival, name, count, share, tones }) => (
            <Link key={rival ?? 0} to="/documents" search={{ monitor: id, rival, from }} data-own={!rival}>
              <span>{name}</span> <span className="note">{formatNumber(count)}</span> <b>{formatShare(share)}</b>
              <ToneBar tone={tones} share={count / loudest} />
            </Link>
          ))}
        </div>
      ) : (
        <Nothing>{t('Add rivals under Settings to compare with them.', '在“设置”中添加竞品，即可对比声量。')}</Nothing>
      )}
    </Figure>
  );
}
