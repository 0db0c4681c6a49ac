import { App, Checkbox, Form, Select } from 'antd';
import { type ReactNode, useState } from 'react';
import { RULES } from '../../../../src/domain/alert.ts';
import type { DeliverySettings } from '../../../../src/domain/monitor.ts';
import { t } from '../../lib/i18n.ts';
import { zoneName } from '../../lib/time.ts';
import { Field } from '../../ui/field.tsx';
import { FieldGroup } from '../../ui/field-group.tsx';
import { ActionForm } from '../../ui/form-dialog.tsx';
import { useLeaveGuard } from '../../ui/use-leave-guard.ts';
import { ChannelSelect } from '../channels/channel-select.tsx';
import { RuleRow } from './rule-row.tsx';
import { TimingFields } from './timing-fields.tsx';
import { changeMonitor, useMonitor } from './use-monitor.ts';

export function AlertRules(): ReactNode {
  const monitor = useMonitor();
  const { message } = App.useApp();
  const [rules, setRules] = useState(monitor.rules);
  const [muted, setMuted] = useState(monitor.muted);
  const [channelIds, setChannelIds] = useState(monitor.channelIds);
  const [delivery, setDelivery] = useState(monitor.delivery);
  const change = (changes: Partial<DeliverySettings>): void => setDelivery({ ...delivery, ...changes });
  const draft = { rules, muted, channelIds, delivery };
  const [saved, setSaved] = useState(draft);
  useLeaveGuard(JSON.stringify(draft) !== JSON.stringify(saved));

  async function save(): Promise<void> {
    await changeMonitor(monitor, draft);
    setSaved(draft);
    message.success(t('Saved.', '已保存。'));
  }

  return (
    <div className="panel padded">
      <ActionForm verb={t('Save', '保存')} submit={save} block={false}>
        <FieldGroup
          title={t('What raises an alert', '何时预警')}
          about={t(
            'Each story alerts once for each rule. Reprints do not repeat it; real growth raises it by one step of severity.',
            '同一话题、同一规则只预警一次。转载不会重复预警；话题明显扩大时会升一级再次提醒。',
          )}
        >
          {RULES.map((name) => (
            <RuleRow
              key={name}
              name={name}
              rule={rules[name]}
              onChange={(changes) => setRules({ ...rules, [name]: { ...rules[name], ...changes } })}
            />
          ))}
          <Form.Item className="wide">
            <Checkbox checked={muted} onChange={({ target }) => setMuted(target.checked)}>
              {t('Mute: go on matching, and raise no alerts', '静音：继续匹配，但不发出预警')}
            </Checkbox>
          </Form.Item>
        </FieldGroup>
        <FieldGroup
          title={t('Where and when it goes', '发往何处、何时发送')}
          about={t(
            `Every alert is in the inbox at once. Times are in ${zoneName()}.`,
            `所有预警都会立即进入收件箱。时间按${zoneName()}计算。`,
          )}
        >
          <Field label={t('Channels', '发送渠道')}>
            {(id) => <ChannelSelect id={id} value={channelIds} onChange={setChannelIds} />}
          </Field>
          <Field label={t('Which alerts', '发送哪些预警')}>
            {(id) => (
              <Select
                id={id}
                value={delivery.minSeverity}
                onChange={(minSeverity) => change({ minSeverity })}
                options={[
                  { value: 'info', label: t('All', '全部') },
                  { value: 'warning', label: t('Warnings and critical ones', '警告和严重') },
                  { value: 'critical', label: t('Only critical ones', '仅严重') },
                ]}
              />
            )}
          </Field>
          <TimingFields delivery={delivery} change={change} />
        </FieldGroup>
      </ActionForm>
    </div>
  );
}
