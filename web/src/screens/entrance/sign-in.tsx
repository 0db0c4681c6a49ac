import type { ReactNode } from 'react';
import type { PartOf } from '../../../../src/api/contract.ts';
import { send } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { CurrentPasswordField, UserNameField } from '../../ui/account-fields.tsx';
import { ActionForm } from '../../ui/form-dialog.tsx';
import { Entrance } from './entrance.tsx';

export function SignIn(): ReactNode {
  return (
    <Entrance title={t('Sign in', '登录')}>
      <ActionForm<PartOf<'POST /session', 'body'>>
        verb={t('Sign in', '登录')}
        submit={(body) => send('POST /session', { body })}
      >
        <UserNameField own />
        <CurrentPasswordField name="password" label={t('Password', '密码')} />
      </ActionForm>
      <p className="note">{t('Forgot your password? An admin can set a new one.', '忘记密码？管理员可以为你重设。')}</p>
    </Entrance>
  );
}
