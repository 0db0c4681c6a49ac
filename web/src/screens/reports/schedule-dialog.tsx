import { useQuery } from '@tanstack/react-query';
import { Form, Input, Radio, Select } from 'antd';
import type { ReactNode } from 'react';
import type { ReportSubject, ScheduleSettings } from '../../../../src/domain/report.ts';
import { read, send } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { LANGUAGES, SubjectSelect, weekdayName } from './choices.tsx';

type Fields = Omit<ScheduleSettings, keyof ReportSubject> & { subject: ReportSubject };

/** With an id, it is being edited. */
export type ScheduleDraft = Partial<ScheduleSettings> & { id?: number };

function WeekdayField(): ReactNode {
  const period = Form.useWatch('period');
  return (
    <Form.Item
      name="weekday"
      hidden={period !== 'week'}
      label={t('Day', '发送日')}
      extra={t('It covers the seven days before.', '统计此前七天。')}
    >
      <Select options={[1, 2, 3, 4, 5, 6, 7].map((value) => ({ value, label: weekdayName(value) }))} />
    </Form.Item>
  );
}

export function ScheduleDialog({ draft, onClose }: { draft: ScheduleDraft; onClose: () => void }): ReactNode {
  const { id, monitor, story, period = 'week', weekday = 1, time = '08:00', language, channelIds } = draft;
  const channels = useQuery(read('GET /channels')).data?.items;
  const subject = monitor || story ? { monitor, story } : undefined;
  const known = channelIds?.filter((each) => channels?.some((channel) => channel.id === each) ?? true);

  function save({ subject, ...fields }: Fields): Promise<unknown> {
    const body = { ...subject, ...fields };
    return id
      ? send('PUT /reports/schedules/{id}', { params: { id }, body })
      : send('POST /reports/schedules', { body });
  }
  return (
    <FormDialog<Fields>
      title={id ? t('Edit the schedule', '编辑定时报告') : t('Schedule a report', '添加定时报告')}
      verb={t('Save', '保存')}
      initial={{ subject, period, weekday, time, language, channelIds: known }}
      submit={save}
      onClose={onClose}
    >
      <Form.Item name="subject" label={t('Subject', '报告对象')} rules={[{ required: true }]}>
        <SubjectSelect />
      </Form.Item>
      <Form.Item name="period" label={t('How often', '频率')}>
        <Radio.Group
          options={[
            { value: 'day', label: t('Daily', '每天') },
            { value: 'week', label: t('Weekly', '每周') },
            { value: 'month', label: t('Monthly, on the 1st', '每月 1 日') },
          ]}
        />
      </Form.Item>
      <WeekdayField />
      <Form.Item name="time" label={t('Time', '发送时刻')} rules={[{ required: true }]}>
        <Input type="time" />
      </Form.Item>
      <Form.Item name="language" label={t('Language', '报告语言')}>
        <Radio.Group options={[...LANGUAGES]} />
      </Form.Item>
      <Form.Item
        name="channelIds"
        label={t('Channels', '发送渠道')}
        rules={[{ required: true }]}
        extra={
          channels?.length === 0
            ? t('There is no channel yet: an admin can add one.', '还没有渠道，请管理员先添加。')
            : t(
                'Email carries the files. Other channels get the summary and a link.',
                '邮件附带报告文件，其他渠道收到概要和链接。',
              )
        }
      >
        <Select
          mode="multiple"
          showSearch={{ optionFilterProp: 'label' }}
          options={channels?.map(({ id, name }) => ({ value: id, label: name }))}
        />
      </Form.Item>
    </FormDialog>
  );
}
