import { useQuery } from '@tanstack/react-query';
import { Segmented, Select } from 'antd';
import type { ReactNode } from 'react';
import { ALERT_KINDS, ALERT_NAMES } from '../../../../src/domain/alert.ts';
import { say, t } from '../../lib/i18n.ts';
import { monitorsQuery } from '../browse/filter-names.ts';
import styles from './alerts.module.css';
import { severityOptions } from './severity.tsx';
import { type InboxState, TRAYS } from './state.ts';

export function InboxFilters({
  state,
  change,
}: {
  state: InboxState;
  change: (changes: InboxState) => void;
}): ReactNode {
  const monitors = useQuery(monitorsQuery).data?.items ?? [];
  const trays = {
    open: t('Open', '待处理'),
    mine: t('Mine', '指派给我'),
    acknowledged: t('Acknowledged', '已确认'),
    all: t('All', '全部'),
  };
  const choice = (
    name: keyof InboxState,
    label: string,
    options: { value: string | number; label: string }[],
  ): ReactNode => (
    <Select
      allowClear
      popupMatchSelectWidth={false}
      aria-label={label}
      placeholder={label}
      options={options}
      value={state[name]}
      onChange={(value) => change({ [name]: value })}
    />
  );
  return (
    <div className={styles.filters}>
      <Segmented
        aria-label={t('State', '状态')}
        value={state.tray ?? 'open'}
        options={TRAYS.map((value) => ({ value, label: trays[value] }))}
        onChange={(tray) => change({ tray })}
      />
      <div>
        {choice(
          'monitor',
          t('Monitor', '监测方案'),
          monitors.map(({ id, name }) => ({ value: id, label: name })),
        )}
        {choice('severity', t('Severity', '级别'), severityOptions())}
        {choice(
          'kind',
          t('Rule', '规则'),
          ALERT_KINDS.map((value) => ({ value, label: say(ALERT_NAMES[value]) })),
        )}
      </div>
    </div>
  );
}
