import { Select } from 'antd';
import type { ReactNode } from 'react';
import type { Days, ReportPeriod, ReportRequest } from '../../../../src/domain/report.ts';
import { t } from '../../lib/i18n.ts';
import { addDays, dayOf } from '../../lib/time.ts';
import { DateInput } from '../../ui/date-input.tsx';
import styles from './reports.module.css';

type Timing = Pick<ReportRequest, 'period' | 'from' | 'until'>;
type Choice = ReportPeriod | 'whole' | 'today' | 'recent' | 'dates';

interface Props {
  request: ReportRequest;
  /** The days that the request comes to. */
  days?: Days;
  onChange: (timing: Timing) => void;
}

export function PeriodPicker({ request, days, onChange }: Props): ReactNode {
  const today = dayOf(Date.now());
  const { story, period, from = days?.from, until = days?.until } = request;
  const choices: { value: Choice; label: string; timing: Timing }[] = [
    { value: 'whole', label: t('The whole story', '整个话题'), timing: {} },
    { value: 'today', label: t('Today', '今天'), timing: { from: today } },
    { value: 'day', label: t('Yesterday', '昨天'), timing: { period: 'day' } },
    {
      value: 'recent',
      label: t('Past 7 days', '过去 7 天'),
      timing: { from: addDays(today, -7), until: addDays(today, -1) },
    },
    { value: 'week', label: t('Last week', '上周'), timing: { period: 'week' } },
    { value: 'month', label: t('Last month', '上月'), timing: { period: 'month' } },
    { value: 'dates', label: t('These dates', '自选日期'), timing: { from, until } },
  ];
  const dated = choices.find(({ timing }) => timing.from === request.from && timing.until === request.until)?.value;
  const date = (name: keyof Days, label: string, value?: string): ReactNode => (
    <DateInput
      className={styles.date}
      label={label}
      day={value}
      max={name === 'from' ? today : undefined}
      onChange={(day) => day && onChange({ from, until, [name]: day })}
    />
  );
  return (
    <>
      <Select<Choice>
        className={styles.period}
        aria-label={t('Period', '时段')}
        options={choices.slice(story ? 0 : 1).map(({ value, label }) => ({ value, label }))}
        value={request.from ? (dated ?? 'dates') : (period ?? (story ? 'whole' : 'week'))}
        onChange={(chosen) => onChange(choices.find(({ value }) => value === chosen)?.timing ?? {})}
      />
      <span className="row">
        {date('from', t('First day', '开始日期'), from)}
        {date('until', t('Last day', '结束日期'), until)}
      </span>
    </>
  );
}
