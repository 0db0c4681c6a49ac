import { useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { send } from '../../api/queries.ts';
import { refreshSession } from '../../api/session.ts';
import { t } from '../../lib/i18n.ts';
import { NewPasswordField, UserNameField } from '../../ui/account-fields.tsx';
import { ActionForm } from '../../ui/form-dialog.tsx';
import { Entrance } from './entrance.tsx';

/** The token is in the link's fragment, which no server or proxy logs. */
export function Setup(): ReactNode {
  const token = useLocation({ select: ({ pathname, hash }) => (pathname === '/setup' ? hash : '') });
  if (!token) {
    return (
      <Entrance title={t('Open the setup link', '请打开初始化链接')}>
        <p>
          {t(
            'There is no account yet. When Caifeng started, it printed a link in its terminal: open that link to create the admin account.',
            '目前还没有账号。采风启动时在终端里打印了一个链接，打开它即可创建管理员账号。',
          )}
        </p>
      </Entrance>
    );
  }
  return (
    <Entrance
      title={t('Create the admin account', '创建管理员账号')}
      about={t('This link works once. You can add colleagues later.', '此链接只能使用一次，之后可以再添加同事。')}
    >
      <ActionForm<{ name: string; password: string }>
        verb={t('Create account', '创建账号')}
        submit={(account) => send('POST /setup', { body: { token, ...account } }).then(refreshSession)}
      >
        <UserNameField own />
        <NewPasswordField label={t('Password', '密码')} />
      </ActionForm>
    </Entrance>
  );
}
