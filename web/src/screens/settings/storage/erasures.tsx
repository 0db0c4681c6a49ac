import { useQuery } from '@tanstack/react-query';
import { Alert, Button, Checkbox, Form, Input } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Erasure } from '../../../../../src/domain/retention.ts';
import { read, send } from '../../../api/queries.ts';
import { t } from '../../../lib/i18n.ts';
import { type Column, DataTable } from '../../../ui/data-table.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { Section } from '../../../ui/page.tsx';
import { Time } from '../../../ui/time.tsx';
import { useAction } from '../../../ui/use-action.ts';

function EraseSite({ onClose }: { onClose: () => void }): ReactNode {
  const understood = {
    type: 'enum' as const,
    enum: [true],
    required: true,
    message: t('Tick this to go on.', '请先勾选此项。'),
  };
  const consequence = t(
    'All its documents, archived pages and sources are deleted, with those of its subdomains. Nothing from it is collected or imported again.',
    '该网站及其子域名的全部文档、存档网页和来源都会被删除，今后也不再采集或导入。',
  );
  return (
    <FormDialog<{ site: string }>
      title={t('Erase a site', '清除网站')}
      verb={t('Erase', '清除')}
      submit={({ site }) => send('POST /erasures', { body: { site } })}
      onClose={onClose}
    >
      <Form.Item name="site" label={t('Site', '网站')} rules={[{ required: true, whitespace: true }]}>
        <Input autoFocus inputMode="url" placeholder="example.com" />
      </Form.Item>
      <Form.Item>
        <Alert type="warning" title={consequence} />
      </Form.Item>
      <Form.Item name="understood" valuePropName="checked" rules={[understood]}>
        <Checkbox>{t('I understand that this cannot be undone', '我明白此操作无法撤销')}</Checkbox>
      </Form.Item>
    </FormDialog>
  );
}

export function Erasures(): ReactNode {
  const erasures = useQuery(read('GET /erasures', { query: { limit: 10_000 } }));
  const [erasing, setErasing] = useState(false);
  const act = useAction();
  const title = t('Erased', '已清除的内容');
  const lifted = t('It may be stored again. Nothing is brought back.', '此后可以再次入库，但已清除的内容不会恢复。');
  const columns: Column<Erasure>[] = [
    { title: t('What', '对象'), cell: ({ name }) => name },
    {
      title: t('Kind', '类型'),
      width: 120,
      cell: ({ kind }) => (kind === 'site' ? t('Whole site', '整个网站') : t('Document', '文档')),
    },
    { title: t('When', '时间'), width: 160, cell: ({ erasedAt }) => <Time value={erasedAt} /> },
    {
      title: t('Actions', '操作'),
      width: 130,
      kind: 'actions',
      cell: ({ id }) => (
        <Button size="small" onClick={() => act(send('DELETE /erasures/{id}', { params: { id } }), lifted)}>
          {t('Allow again', '解除禁止')}
        </Button>
      ),
    },
  ];
  return (
    <Section
      title={title}
      about={t(
        'What is erased is never stored again. Erase one document from its own page.',
        '被清除的内容不会再次入库。单篇文档可在其阅读页中清除。',
      )}
      actions={
        <Button danger onClick={() => setErasing(true)}>
          {t('Erase a site', '清除网站')}
        </Button>
      }
    >
      <Loaded query={erasures}>
        {({ items }) => items.length > 0 && <DataTable label={title} rows={items} columns={columns} />}
      </Loaded>
      {erasing && <EraseSite onClose={() => setErasing(false)} />}
    </Section>
  );
}
