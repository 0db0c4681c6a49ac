import { DeleteOutlined, EditOutlined } from '@ant-design/icons';
import { useNavigate } from '@tanstack/react-router';
import { Form, Input } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Document } from '../../../../src/domain/document.ts';
import { call } from '../../api/client.ts';
import { queryClient, refreshResource, send } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { useConfirmDelete } from '../../ui/confirm-delete.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { IconButton } from '../../ui/icon-button.tsx';

type Values = Record<'title' | 'published' | 'text', string>;

export function EditButton({ document: { id, title = '', published = '', text } }: { document: Document }): ReactNode {
  const [initial, setInitial] = useState<Values>();

  // What is sent no longer follows the page, so only what was changed is sent.
  function save(values: Values): Promise<unknown> {
    const changed = (field: keyof Values): string | null | undefined =>
      values[field] === initial?.[field] ? undefined : values[field].trim() || null;
    const body = {
      title: changed('title'),
      published: changed('published'),
      text: values.text === initial?.text ? undefined : values.text,
    };
    return send('PATCH /documents/{id}', { params: { id }, body });
  }

  const label = t('Edit the title, time or text', '修改标题、时间或正文');
  return (
    <>
      <IconButton label={label} icon={<EditOutlined />} onClick={() => setInitial({ title, published, text })} />
      {initial && (
        <FormDialog<Values>
          title={label}
          verb={t('Save', '保存')}
          width={760}
          initial={initial}
          submit={save}
          onClose={() => setInitial(undefined)}
        >
          <Form.Item name="title" label={t('Title', '标题')}>
            <Input autoFocus />
          </Form.Item>
          <Form.Item
            name="published"
            label={t('Published', '发布时间')}
            extra={t('Such as 2024-03-05 14:30, or a date alone', '如 2024-03-05 14:30，也可以只写日期')}
          >
            <Input />
          </Form.Item>
          <Form.Item
            name="text"
            label={t('Text', '正文')}
            extra={t(
              'What you change stays, even if the page is read again.',
              '即使重新采集该网页，你的修改也会保留。',
            )}
          >
            <Input.TextArea rows={12} />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}

export function EraseButton({ document: { id } }: { document: Document }): ReactNode {
  const confirm = useConfirmDelete();
  const navigate = useNavigate();
  const verb = t('Erase', '彻底删除');

  // The reader is left first, or it would ask again for what is gone.
  async function erase(): Promise<void> {
    await call('DELETE /documents/{id}', { params: { id } });
    queryClient.removeQueries({ queryKey: ['results'] });
    await navigate({ to: '/documents', replace: true });
    await refreshResource('stories');
  }

  const ask = (): void =>
    confirm({
      title: t('Erase this document?', '彻底删除这条内容？'),
      consequence: t(
        'Its text, revisions, archived page, tags and notes go for good, and it is never collected again. Its reprints stay.',
        '它的正文、历史版本、存档网页、标签和备注将被永久删除，且不再采集。它的转载会保留。',
      ),
      verb,
      onConfirm: erase,
    });
  return <IconButton label={verb} icon={<DeleteOutlined />} onClick={ask} />;
}
