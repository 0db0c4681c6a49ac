import { Input } from 'antd';
import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../../lib/i18n.ts';
import { isBareDate } from '../../lib/time.ts';
import { FilterGroup } from './filter-group.tsx';
import styles from './filters.module.css';
import type { BrowseState, Change } from './state.ts';

function DateField({
  label,
  day = '',
  onChange,
}: {
  label: string;
  day?: string;
  onChange: (day?: string) => void;
}): ReactNode {
  // While a year is being typed it reads 0002, then 0020: the draft keeps those out of the URL.
  const [draft, setDraft] = useState(day);
  useEffect(() => setDraft(day), [day]);

  function type(value: string): void {
    setDraft(value);
    if (!value || isBareDate(value)) onChange(value || undefined);
  }

  return (
    <div>
      <span className="note" aria-hidden>
        {label}
      </span>
      <Input
        type="date"
        size="small"
        max="9998-12-31"
        aria-label={label}
        value={draft}
        onChange={({ target }) => type(target.value)}
      />
    </div>
  );
}

export function PeriodFilter({ state: { from, until }, change }: { state: BrowseState; change: Change }): ReactNode {
  const ages = {
    '24h': t('Past 24 hours', '近 24 小时'),
    '7d': t('Past 7 days', '近 7 天'),
    '30d': t('Past 30 days', '近 30 天'),
  };
  const choices = Object.entries(ages).map(([age, name]) => ({
    key: age,
    name,
    chosen: from === age,
    toggle: () => change({ from: from === age ? undefined : age, until: undefined }),
  }));
  return (
    <FilterGroup title={t('Time', '时间')} choices={choices}>
      <div className={styles.dates}>
        <DateField
          label={t('From', '从')}
          day={isBareDate(from) ? from : undefined}
          onChange={(day) => change({ from: day })}
        />
        <DateField label={t('To', '到')} day={until} onChange={(day) => change({ until: day })} />
      </div>
    </FilterGroup>
  );
}
