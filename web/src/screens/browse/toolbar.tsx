import { BarChartOutlined } from '@ant-design/icons';
import { Checkbox, Segmented } from 'antd';
import type { ReactNode } from 'react';
import type { Order } from '../../../../src/domain/selection.ts';
import { TimeChart } from '../../figures/time-chart.tsx';
import { counted, t } from '../../lib/i18n.ts';
import { createPreference, usePreference } from '../../lib/preference.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import styles from './browse.module.css';
import type { BrowseState, Change } from './state.ts';

const volume = createPreference('volume', ['shown', 'hidden'], 'hidden');

interface Props {
  state: BrowseState;
  change: Change;
  total?: number;
  children: ReactNode;
}

export function Toolbar({ state, change, total, children }: Props): ReactNode {
  const charted = usePreference(volume) === 'shown';
  const orders: { value: Order; label: string; disabled?: boolean }[] = [
    { value: 'newest', label: t('Newest', '最新') },
    { value: 'oldest', label: t('Oldest', '最早') },
    { value: 'relevance', label: t('Relevant', '最相关'), disabled: !state.q },
  ];
  return (
    <>
      <div className={`row ${styles.toolbar}`}>
        <p className={styles.total}>{total !== undefined && counted(total, 'document', '条结果')}</p>
        {children}
        <div className={`row ${styles.tools}`}>
          <Checkbox
            checked={!state.reprints}
            onChange={({ target }) => change({ reprints: target.checked ? undefined : 'all' })}
          >
            {t('Fold reprints', '折叠转载')}
          </Checkbox>
          <Segmented<Order>
            size="small"
            aria-label={t('Order', '排序')}
            options={orders}
            value={state.order ?? 'newest'}
            onChange={(order) => change({ order: order === 'newest' ? undefined : order })}
          />
          <IconButton
            size="small"
            label={t('Volume over time', '声量走势')}
            icon={<BarChartOutlined />}
            aria-pressed={charted}
            {...(charted && { color: 'primary', variant: 'filled' })}
            onClick={() => volume.set(charted ? 'hidden' : 'shown')}
          />
        </div>
      </div>
      {charted && total !== 0 && (
        <div className={styles.volume}>
          <TimeChart state={state} label={t('Volume over time', '声量走势')} height={150} />
        </div>
      )}
    </>
  );
}
