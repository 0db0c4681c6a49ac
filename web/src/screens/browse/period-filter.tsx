import type { ComponentProps, ReactNode } from 'react';
import { t } from '../../lib/i18n.ts';
import { isAge } from '../../lib/time.ts';
import { DateInput } from '../../ui/date-input.tsx';
import { Count, FilterGroup } from './filter-group.tsx';
import styles from './filters.module.css';
import type { BrowseState, Change } from './state.ts';

export function DateField(props: Pick<ComponentProps<typeof DateInput>, 'label' | 'day' | 'onChange'>): ReactNode {
  return (
    <div>
      <span className="note" aria-hidden>
        {props.label}
      </span>
      <DateInput size="small" {...props} />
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
