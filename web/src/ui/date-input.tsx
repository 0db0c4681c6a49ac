import { CalendarOutlined } from '@ant-design/icons';
import { Input, type InputProps } from 'antd';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { t } from '../lib/i18n.ts';
import { isBareDate, readDay } from '../lib/time.ts';
import styles from './date-input.module.css';

interface Props extends Pick<InputProps, 'size' | 'className'> {
  label: string;
  day?: string;
  /** The calendar's last day. */
  max?: string;
  onChange: (day?: string) => void;
}

/** A day, year first. The browser's own field would follow the browser's language, and so lends only its calendar. */
export function DateInput({ label, day = '', max = '9998-12-31', onChange, ...look }: Props): ReactNode {
  const [draft, setDraft] = useState(day);
  const [refused, setRefused] = useState(false);
  const calendar = useRef<HTMLInputElement>(null);
  useEffect(() => {
    setDraft(day);
    setRefused(false);
  }, [day]);

  function commit(text: string): void {
    const typed = text.trim() ? readDay(text) : '';
    setRefused(typed === undefined);
    if (typed === undefined) return;
    setDraft(typed);
    if (typed !== day) onChange(typed || undefined);
  }

  function type(text: string): void {
    setDraft(text);
    // `2024-3-1` may yet become `2024-3-15`, so any spelling but the full one counts only once it is left.
    if (isBareDate(text)) commit(text);
  }

  return (
    <Input
      {...look}
      aria-label={label}
      aria-invalid={refused}
      status={refused ? 'error' : undefined}
      title={refused ? t('Write a day as 2024-03-05.', '请按 2024-03-05 的格式填写。') : undefined}
      placeholder={t('yyyy-mm-dd', '年-月-日')}
      autoComplete="off"
      value={draft}
      onChange={({ target }) => type(target.value)}
      onBlur={() => commit(draft)}
      onPressEnter={() => commit(draft)}
      suffix={
        <span className={styles.calendar}>
          <button type="button" aria-label={t('Calendar', '日历')} onClick={() => calendar.current?.showPicker()}>
            <CalendarOutlined aria-hidden />
          </button>
          <input
            ref={calendar}
            type="date"
            tabIndex={-1}
            aria-hidden
            max={max}
            value={day}
            onChange={({ target }) => commit(target.value)}
          />
        </span>
      }
    />
  );
}
