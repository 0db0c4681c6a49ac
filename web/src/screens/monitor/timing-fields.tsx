import { Checkbox, Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import type { DeliverySettings, Digest, QuietHours } from '../../../../src/domain/monitor.ts';
import { t } from '../../lib/i18n.ts';
import { Field } from '../../ui/field.tsx';
import { weekdayName } from '../reports/choices.tsx';
import styles from './monitor.module.css';

const NIGHT: QuietHours = { from: '22:00', to: '07:00' };

interface Props {
  delivery: DeliverySettings;
  change: (changes: Partial<DeliverySettings>) => void;
}

function Clock({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (time: string) => void;
}): ReactNode {
  return (
    <Input
      required
      type="time"
      className={styles.choice}
      aria-label={label}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

function DigestField({ delivery: { digest }, change }: Props): ReactNode {
  const weekdays = [1, 2, 3, 4, 5, 6, 0].map((value) => ({ value, label: weekdayName(value) }));
  return (
    <Field className="wide" label={t('Send', '发送频率')}>
      {(id) => (
        <div className="row">
          <Select<Digest['every'] | 'alert'>
            id={id}
            style={{ width: 200 }}
            value={digest?.every ?? 'alert'}
            onChange={(every) => change({ digest: every === 'alert' ? undefined : { ...digest, every } })}
            options={[
              { value: 'alert', label: t('At once', '立即发送') },
              { value: 'hour', label: t('An hourly digest', '每小时汇总') },
              { value: 'day', label: t('A daily digest', '每天汇总') },
              { value: 'week', label: t('A weekly digest', '每周汇总') },
            ]}
          />
          {digest?.every === 'week' && (
            <Select
              aria-label={t('Day of the digest', '汇总日')}
              className={styles.choice}
              options={weekdays}
              value={digest.weekday ?? 1}
              onChange={(weekday) => change({ digest: { ...digest, weekday } })}
            />
          )}
          {digest && digest.every !== 'hour' && (
            <Clock
              label={t('Time of the digest', '汇总时间')}
              value={digest.at ?? '09:00'}
              onChange={(at) => change({ digest: { ...digest, at } })}
            />
          )}
        </div>
      )}
    </Field>
  );
}

/** When a monitor's alerts leave for its channels. */
export function TimingFields({ delivery, change }: Props): ReactNode {
  const { quietHours: quiet, digest, holdCritical } = delivery;
  return (
    <>
      <DigestField delivery={delivery} change={change} />
      <Form.Item
        className="wide"
        extra={t('Alerts wait for their end, and then go as one message.', '期间的预警会在结束后合并为一条消息发送。')}
      >
        <div className="row">
          <Checkbox
            checked={quiet !== undefined}
            onChange={({ target }) => change({ quietHours: target.checked ? NIGHT : undefined })}
          >
            {t('Quiet hours', '免打扰时段')}
          </Checkbox>
          {quiet && (
            <span className="row">
              <Clock
                label={t('Quiet from', '免打扰开始')}
                value={quiet.from}
                onChange={(from) => change({ quietHours: { ...quiet, from } })}
              />
              –
              <Clock
                label={t('Quiet until', '免打扰结束')}
                value={quiet.to}
                onChange={(to) => change({ quietHours: { ...quiet, to } })}
              />
            </span>
          )}
        </div>
      </Form.Item>
      {(quiet || digest) && (
        <Form.Item className="wide">
          <Checkbox checked={!holdCritical} onChange={({ target }) => change({ holdCritical: !target.checked })}>
            {t('Send critical alerts at once all the same', '严重预警仍然立即发送')}
          </Checkbox>
        </Form.Item>
      )}
    </>
  );
}
