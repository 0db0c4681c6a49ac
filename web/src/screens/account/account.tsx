import { useQuery } from '@tanstack/react-query';
import { App, Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { PartOf } from '../../../../src/api/contract.ts';
import { send } from '../../api/queries.ts';
import { sessionQuery } from '../../api/session.ts';
import { t } from '../../lib/i18n.ts';
import { roleName } from '../../lib/names.ts';
import { CurrentPasswordField, NewPasswordField } from '../../ui/account-fields.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Page } from '../../ui/page.tsx';
import { Sessions } from './sessions.tsx';
import { Tokens } from './tokens.tsx';

function ChangePassword(): ReactNode {
  const [open, setOpen] = useState(false);
  const { message } = App.useApp();
  const title = t('Change password', '修改密码');

  async function change(body: PartOf<'PUT /account/password', 'body'>): Promise<void> {
    await send('PUT /account/password', { body });
    message.success(t('Password changed. Your other browsers are signed out.', '密码已修改，其他浏览器已退出登录。'));
  }

  return (
    <>
      <Button onClick={() => setOpen(true)}>{title}</Button>
      {open && (
        <FormDialog title={title} verb={t('Save', '保存')} submit={change} onClose={() => setOpen(false)}>
          <CurrentPasswordField name="current" label={t('Current password', '当前密码')} />
          <NewPasswordField label={t('New password', '新密码')} />
        </FormDialog>
      )}
    </>
  );
}

export function Account(): ReactNode {
  const { user, timezone, version } = useQuery(sessionQuery).data ?? {};
  return (
    <Page
      title={t('Account', '我的账号')}
      about={user && `${user.name} · ${roleName(user.role)}`}
      actions={<ChangePassword />}
    >
      <Tokens />
      <Sessions />
      <p className="note">{t(`Caifeng ${version} · Times are in ${timezone}`, `采风 ${version} · 时区 ${timezone}`)}</p>
    </Page>
  );
}
