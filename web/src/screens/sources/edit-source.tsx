import { Form, Input, InputNumber } from 'antd';
import type { ReactNode } from 'react';
import { SOURCE_DEFAULTS, type Source, type SourceChanges } from '../../../../src/domain/source.ts';
import { send } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import styles from './sources.module.css';

/** An emptied number is null. */
interface Fields {
  name?: string;
  group?: string;
  tier?: number | null;
  encoding?: string;
  timezone?: string;
  maxPages?: number | null;
  maxDepth?: number | null;
}

function changesTo({ options }: Source, fields: Fields): SourceChanges {
  return {
    name: fields.name?.trim() || null,
    group: fields.group?.trim() || null,
    tier: fields.tier ?? null,
    // Options are replaced whole, so those that this form does not show go back as they were.
    options: {
      ...options,
      encoding: fields.encoding?.trim() || undefined,
      timezone: fields.timezone?.trim() || undefined,
      maxPages: fields.maxPages ?? undefined,
      maxDepth: fields.maxDepth ?? undefined,
    },
  };
}

export function EditSource({ source, onClose }: { source: Source; onClose: () => void }): ReactNode {
  const automatic = t('Automatic', '自动');
  return (
    <FormDialog<Fields>
      title={t('Edit the source', '编辑来源')}
      verb={t('Save', '保存')}
      initial={{ ...source, ...source.options }}
      submit={(fields) => send('PATCH /sources/{id}', { params: { id: source.id }, body: changesTo(source, fields) })}
      onClose={onClose}
    >
      <Form.Item name="name" label={t('Name', '名称')}>
        <Input autoFocus />
      </Form.Item>
      <div className={styles.pair}>
        <Form.Item name="group" label={t('Group', '分组')} extra={t('Such as “Trade press”', '例如“行业媒体”')}>
          <Input />
        </Form.Item>
        <Form.Item name="tier" label={t('Tier', '级别')} extra={t('1 is the most authoritative', '1 级最权威')}>
          <InputNumber min={1} max={9} precision={0} controls={false} />
        </Form.Item>
        <Form.Item name="maxPages" label={t('Most pages a run', '每次最多抓取页数')}>
          <InputNumber min={1} precision={0} controls={false} placeholder={String(SOURCE_DEFAULTS.maxPages)} />
        </Form.Item>
        <Form.Item name="maxDepth" label={t('Deepest link', '最大链接深度')}>
          <InputNumber min={0} precision={0} controls={false} placeholder={String(SOURCE_DEFAULTS.maxDepth)} />
        </Form.Item>
        <Form.Item
          name="encoding"
          label={t('Encoding', '编码')}
          extra={t('If garbled: gbk, big5', '出现乱码时填 gbk、big5 等')}
        >
          <Input placeholder={automatic} />
        </Form.Item>
        <Form.Item
          name="timezone"
          label={t('Time zone', '时区')}
          extra={t('Such as Asia/Shanghai', '例如 Asia/Shanghai')}
        >
          <Input placeholder={automatic} />
        </Form.Item>
      </div>
    </FormDialog>
  );
}
