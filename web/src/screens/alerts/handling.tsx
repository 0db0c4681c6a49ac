import { CheckOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Button, Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import type { PartOf } from '../../../../src/api/contract.ts';
import type { Alert } from '../../../../src/domain/alert.ts';
import { readOnce, send } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { ActionForm } from '../../ui/form-dialog.tsx';
import { useAction } from '../../ui/use-action.ts';

export function Handling({ alert: { id, acknowledged, assignee } }: { alert: Alert }): ReactNode {
  const act = useAction();
  const users = useQuery(readOnce('GET /alerts/assignees')).data?.items ?? (assignee ? [assignee] : []);
  const change = (body: PartOf<'PATCH /alerts/{id}', 'body'>): void =>
    act(send('PATCH /alerts/{id}', { params: { id }, body }));
  return (
    <div className="row">
      <Button
        type={acknowledged ? 'default' : 'primary'}
        icon={!acknowledged && <CheckOutlined aria-hidden />}
        onClick={() => change({ acknowledged: !acknowledged })}
      >
        {acknowledged ? t('Reopen', '重新打开') : t('Acknowledge', '确认')}
      </Button>
      <Select<number | undefined>
        allowClear
        style={{ width: 180 }}
        aria-label={t('Assign to', '指派给')}
        placeholder={t('Assign to', '指派给')}
        options={users.map((user) => ({ value: user.id, label: user.name }))}
        value={assignee?.id}
        onChange={(userId) => change({ assignee: userId ?? null })}
      />
    </div>
  );
}

export function NewNote({ id, onAdded }: { id: number; onAdded: () => void }): ReactNode {
  return (
    <ActionForm<{ text: string }>
      verb={t('Add the note', '添加备注')}
      block={false}
      submit={(body) => send('POST /alerts/{id}/notes', { params: { id }, body }).then(onAdded)}
    >
      <Form.Item
        name="text"
        rules={[{ required: true, whitespace: true, message: t('Write a note first.', '请先填写备注。') }]}
      >
        <Input.TextArea
          rows={2}
          aria-label={t('Note', '备注')}
          placeholder={t('What was done, or should be', '已采取或应采取的措施')}
        />
      </Form.Item>
    </ActionForm>
  );
}
