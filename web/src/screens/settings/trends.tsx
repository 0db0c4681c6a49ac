import { useQuery } from '@tanstack/react-query';
import { App, Form, InputNumber } from 'antd';
import type { ReactNode } from 'react';
import { DEFAULT_THRESHOLDS, type Thresholds } from '../../../../src/domain/trend.ts';
import { read, send } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { FieldGroup } from '../../ui/field-group.tsx';
import { ActionForm } from '../../ui/form-dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';

function field(name: keyof Thresholds, label: string, unit: string): ReactNode {
  const usual = DEFAULT_THRESHOLDS[name];
  return (
    <Form.Item
      name={name}
      label={label}
      extra={t(`By default ${usual}`, `默认为 ${usual}`)}
      rules={[{ required: true }]}
    >
      <InputNumber min={1} controls={false} suffix={unit} />
    </Form.Item>
  );
}

export function Trends(): ReactNode {
  const thresholds = useQuery({ ...read('GET /trends/thresholds'), gcTime: 0 });
  const { message } = App.useApp();
  const [documents, hours] = [t('documents', '篇'), t('hours', '小时')];
  async function save(body: Thresholds): Promise<void> {
    await send('PATCH /trends/thresholds', { body });
    message.success(t('Saved.', '已保存。'));
  }
  return (
    <div className="panel padded">
      <Loaded query={thresholds}>
        {(initial) => (
          <ActionForm<Thresholds> verb={t('Save', '保存')} block={false} initial={initial} submit={save}>
            <FieldGroup
              title={t('Hot', '热点')}
              about={t('A story is hot when much has been published about it lately.', '近期报道量大的话题即为热点。')}
            >
              {field('hot', t('Hot from', '报道量达到'), documents)}
              {field('attentionHours', t('Counted over the last', '统计最近'), hours)}
            </FieldGroup>
            <FieldGroup
              title={t('Rising', '焦点')}
              about={t(
                'A story is rising, and so a focus, when that count grows fast.',
                '报道量增长快的话题即为焦点。',
              )}
            >
              {field('focus', t('Growth of at least', '增长量达到'), documents)}
              {field('focusHours', t('Within', '时间范围'), hours)}
            </FieldGroup>
            <FieldGroup
              title={t('Bursts', '突发')}
              about={t(
                'An hour that is far busier than the same hour on earlier days.',
                '某一小时的声量远高于往日同一时段。',
              )}
            >
              {field('burstDocuments', t('An hour with at least', '一小时内至少'), documents)}
              {field('burstRatio', t('And at least', '并且至少达到'), t('times the usual', '倍于平常'))}
              {field('baselineDays', t('The usual is the mean of', '“平常”取此前'), t('days', '天的均值'))}
            </FieldGroup>
          </ActionForm>
        )}
      </Loaded>
    </div>
  );
}
