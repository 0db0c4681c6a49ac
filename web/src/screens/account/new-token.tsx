import { Button, Form, Input, InputNumber, Modal, Typography } from 'antd';
import { type ReactNode, useState } from 'react';
import { MAX_TOKEN_DAYS, type UserRole } from '../../../../src/domain/account.ts';
import { send } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { RoleField } from '../../ui/role-field.tsx';

interface Fields {
  name: string;
  role: UserRole;
  days?: number | null;
}

function Secret({ secret, onClose }: { secret: string; onClose: () => void }): ReactNode {
  const done = (
    <Button type="primary" onClick={onClose}>
      {t('Done', '完成')}
    </Button>
  );
  return (
    <Modal
      open
      title={t('Copy the token now', '请立即复制令牌')}
      mask={{ closable: false }}
      onCancel={onClose}
      footer={done}
    >
      <div className="stack">
        <p>
          {t('It is shown only this once. Send it in the header ', '令牌只显示这一次。请放在此请求头中发送：')}
          <code>Authorization: Bearer …</code>
        </p>
        <Typography.Text code copyable data-testid="secret">
          {secret}
        </Typography.Text>
      </div>
    </Modal>
  );
}

export function NewToken(): ReactNode {
  const [open, setOpen] = useState(false);
  const [secret, setSecret] = useState<string>();
  const title = t('New token', '新建令牌');
  const named = { required: true, whitespace: true, message: t('Say what it is for.', '请填写用途。') };

  async function create({ days, ...fields }: Fields): Promise<void> {
    setSecret((await send('POST /tokens', { body: { ...fields, days: days ?? undefined } })).secret);
  }

  return (
    <>
      <Button onClick={() => setOpen(true)}>{title}</Button>
      {open && (
        <FormDialog<Fields>
          title={title}
          verb={t('Create', '创建')}
          initial={{ role: 'viewer' }}
          submit={create}
          onClose={() => setOpen(false)}
        >
          <Form.Item name="name" label={t('What it is for', '用途')} rules={[named]}>
            <Input autoFocus autoComplete="off" />
          </Form.Item>
          <RoleField />
          <Form.Item name="days" label={t('Days until it expires', '有效天数')}>
            <InputNumber
              min={1}
              max={MAX_TOKEN_DAYS}
              precision={0}
              controls={false}
              placeholder={t('Never', '永不过期')}
            />
          </Form.Item>
        </FormDialog>
      )}
      {secret && <Secret secret={secret} onClose={() => setSecret(undefined)} />}
    </>
  );
}
