import { Input } from 'antd';
import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../../lib/i18n.ts';
import { isAge, isBareDate } from '../../lib/time.ts';
import { Count, FilterGroup } from './filter-group.tsx';
import styles from './filters.module.css';
import type { BrowseState, Change } from './state.ts';

export function DateField({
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

export function ageName(age: string): string {
  const amount = Number.parseInt(age, 10);
  if (age.endsWith('h')) return t(`Past ${amount} hours`, `近 ${amount} 小时`);
  const days = age.endsWith('w') ? 7 * amount : amount;
  return t(`Past ${days} days`, `近 ${days} 天`);
}

export function PeriodFilter({ state, change }: { state: BrowseState; change: Change }): ReactNode {
  const { from, until } = state;
  const choices = ['24h', '7d', '30d'].map((age) => ({
    key: age,
    name: ageName(age),
    count: <Count state={{ ...state, from: age, until: undefined }} />,
    chosen: from === age,
    toggle: () => change({ from: from === age ? undefined : age, until: undefined }),
  }));
  return (
    <FilterGroup title={t('Time', '时间')} choices={choices}>
      <div className={styles.dates}>
        <DateField
          label={t('From', '从')}
          day={isAge(from) ? undefined : from?.slice(0, 10)}
          onChange={(day) => change({ from: day })}
        />
        <DateField label={t('To', '到')} day={until?.slice(0, 10)} onChange={(day) => change({ until: day })} />
      </div>
    </FilterGroup>
  );
}
