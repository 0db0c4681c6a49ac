import { Checkbox, Input, InputNumber, Select } from 'antd';
import { type ReactNode, useState } from 'react';
import { locale, t } from '../../../lib/i18n.ts';
import type { Control } from './choices.tsx';
import { cronOf, type Schedule, type Times, timesOf } from './schedule.ts';
import styles from './settings.module.css';

const WORKING_DAYS = cronOf({ hours: [8, 12, 17], days: [1, 2, 3, 4, 5] });

/** What each way of scheduling begins with. */
const WAYS = {
  adaptive: {},
  interval: { intervalMinutes: 30 },
  times: { cron: WORKING_DAYS },
  cron: { cron: WORKING_DAYS },
};
type Way = keyof typeof WAYS;

function wayOf({ cron, intervalMinutes }: Schedule): Way {
  if (cron) return timesOf(cron) ? 'times' : 'cron';
  return intervalMinutes ? 'interval' : 'adaptive';
}

/** 1 January 2023 was a Sunday. */
const dayName = (day: number): string => new Date(2023, 0, 1 + day).toLocaleDateString(locale(), { weekday: 'short' });

function SetTimes({ times, onChange }: { times: Times; onChange: (times: Times) => void }): ReactNode {
  return (
    <>
      <Select
        mode="multiple"
        aria-label={t('Hours', '钟点')}
        placeholder={t('Every hour', '每小时')}
        showSearch={{ optionFilterProp: 'label' }}
        options={Array.from({ length: 24 }, (_, value) => ({ value, label: `${String(value).padStart(2, '0')}:00` }))}
        value={times.hours}
        onChange={(hours) => onChange({ ...times, hours })}
      />
      <Checkbox.Group
        options={[1, 2, 3, 4, 5, 6, 0].map((value) => ({ value, label: dayName(value) }))}
        value={times.days.length ? times.days : [0, 1, 2, 3, 4, 5, 6]}
        onChange={(days) => onChange({ ...times, days })}
      />
    </>
  );
}

export function ScheduleInput({ id, value = {}, onChange }: Control<Schedule>): ReactNode {
  const [way, setWay] = useState(wayOf(value));
  const times = way === 'times' && timesOf(value.cron ?? '');
  const options: { value: Way; label: string }[] = [
    { value: 'adaptive', label: t('As often as the source publishes', '随来源的更新频率自动调整') },
    { value: 'interval', label: t('At a fixed interval', '固定间隔') },
    { value: 'times', label: t('At set times', '指定时间') },
    { value: 'cron', label: t('By a cron pattern', 'cron 表达式') },
  ];
  function choose(chosen: Way): void {
    setWay(chosen);
    onChange?.(WAYS[chosen]);
  }
  return (
    <div className={styles.control}>
      <Select id={id} options={options} value={way} onChange={choose} />
      {way === 'interval' && (
        <InputNumber
          aria-label={t('Minutes between runs', '间隔分钟数')}
          min={1}
          precision={0}
          controls={false}
          suffix={t('minutes', '分钟')}
          value={value.intervalMinutes}
          onChange={(minutes) => onChange?.({ intervalMinutes: minutes ?? undefined })}
        />
      )}
      {times && <SetTimes times={times} onChange={(changed) => onChange?.({ cron: cronOf(changed) })} />}
      {way === 'cron' && (
        <Input
          aria-label={t('Cron pattern', 'cron 表达式')}
          placeholder="*/30 8-18 * * 1-5"
          value={value.cron}
          onChange={({ target }) => onChange?.({ cron: target.value })}
        />
      )}
    </div>
  );
}
