import { useQuery } from '@tanstack/react-query';
import { Segmented, Select } from 'antd';
import type { ReactNode } from 'react';
import { useCategories } from '../../api/categories.ts';
import { hoursOf } from '../../figures/periods.ts';
import { say, t } from '../../lib/i18n.ts';
import { addDays, dayOf } from '../../lib/time.ts';
import { Chips } from '../browse/chips.tsx';
import { monitorsQuery } from '../browse/filter-names.ts';
import { DateField } from '../browse/period-filter.tsx';
import type { BrowseState, Change } from '../browse/state.ts';
import styles from './scope.module.css';

/** The period, monitor and category that figures are drawn for, and any other filter that a link has brought. */
export function Scope({ state, change }: { state: BrowseState; change: Change }): ReactNode {
  const monitors = useQuery(monitorsQuery).data?.items ?? [];
  const categories = useCategories();
  const today = dayOf(Date.now());
  const periods = [
    { value: today, label: t('Today', '今天') },
    { value: addDays(today, -6), label: t('7 days', '7 天') },
    { value: addDays(today, -29), label: t('30 days', '30 天') },
    { value: addDays(today, -364), label: t('A year', '一年') },
    { value: 'all', label: t('All', '全部') },
  ];
  return (
    <>
      <div className={`row ${styles.scope}`}>
        <Segmented
          aria-label={t('Period', '时段')}
          options={periods}
          value={state.until ? 'other' : (state.from ?? 'all')}
          onChange={(from) => change({ from: from === 'all' ? undefined : from, until: undefined })}
        />
        <div className={styles.dates}>
          <DateField
            label={t('From', '从')}
            day={hoursOf(state).first?.slice(0, 10)}
            onChange={(from) => change({ from })}
          />
          <DateField label={t('To', '到')} day={state.until?.slice(0, 10)} onChange={(until) => change({ until })} />
        </div>
        <Select
          className={styles.select}
          aria-label={t('Category', '分类')}
          value={state.category?.[0] ?? ''}
          options={[
            { value: '', label: t('All categories', '全部分类') },
            ...categories.map(({ code, name }) => ({ value: code, label: say(name) })),
          ]}
          onChange={(code) => change({ category: code ? [code] : undefined, subcategory: undefined })}
        />
        {monitors.length > 0 && (
          <Select
            className={styles.select}
            aria-label={t('Monitor', '监测方案')}
            value={state.monitor ?? 0}
            options={[
              { value: 0, label: t('All documents', '全部内容') },
              ...monitors.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            onChange={(id) => change({ monitor: id || undefined, rival: undefined, view: undefined })}
          />
        )}
      </div>
      <Chips state={{ ...state, from: undefined, until: undefined }} change={change} />
    </>
  );
}
