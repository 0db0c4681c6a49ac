import { useNavigate } from '@tanstack/react-router';
import { App, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import type { PartOf } from '../../../../src/api/contract.ts';
import { send } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { FieldGrid } from '../../ui/field-group.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';

type Fields = PartOf<'POST /documents', 'body'>;

export function PasteArticle({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const { message } = App.useApp();
  async function store(body: Fields): Promise<void> {
    const { id, fate } = await send('POST /documents', { body });
    const outcomes = {
      stored: t('Stored.', '已入库。'),
      revised: t('The document at that address was revised.', '已更新该网址的文档。'),
      duplicate: t('It was stored already.', '该文章此前已入库。'),
    };
    message.success(outcomes[fate]);
    await navigate({ to: '/documents/$id', params: { id: String(id) } });
  }
  return (
    <FormDialog<Fields>
      title={t('Paste an article', '粘贴文章')}
      verb={t('Store', '入库')}
      width={640}
      submit={store}
      onClose={onClose}
    >
      <Form.Item name="title" label={t('Title', '标题')}>
        <Input autoFocus />
      </Form.Item>
      <Form.Item name="text" label={t('Text', '正文')} rules={[{ required: true, whitespace: true }]}>
        <Input.TextArea rows={7} />
      </Form.Item>
      <FieldGrid>
        <Form.Item name="url" label={t('Address', '网址')}>
          <Input inputMode="url" />
        </Form.Item>
        <Form.Item name="published" label={t('Published', '发布时间')}>
          <Input placeholder="2026-03-05 14:30" />
        </Form.Item>
        <Form.Item name="author" label={t('Author', '作者')}>
          <Input />
        </Form.Item>
        <Form.Item name="source" label={t('Credit', '来源')}>
          <Input />
        </Form.Item>
      </FieldGrid>
    </FormDialog>
  );
}
