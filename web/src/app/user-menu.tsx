import { useNavigate } from '@tanstack/react-router';
import { Dropdown } from 'antd';
import type { ReactNode } from 'react';
import { send } from '../api/queries.ts';
import { useUser } from '../api/session.ts';
import { t } from '../lib/i18n.ts';
import { roleName } from '../lib/names.ts';
import { useAction } from '../ui/use-action.ts';
import styles from './shell.module.css';

export function UserMenu({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const user = useUser();
  const navigate = useNavigate();
  const act = useAction();
  if (!user) return null;
  const signOut = (): Promise<void> => send('DELETE /session').then(() => navigate({ to: '/' }));
  const items = [
    { key: 'account', label: t('Account', '我的账号'), onClick: () => navigate({ to: '/account' }) },
    { key: 'sign-out', label: t('Sign out', '退出登录'), onClick: () => act(signOut()) },
  ];
  return (
    <Dropdown trigger={['click']} placement="topLeft" autoFocus menu={{ items, onClick: onNavigate }}>
      <button type="button" className={styles.user} aria-haspopup>
        <span className={styles.initial} aria-hidden>
          {[...user.name][0]?.toUpperCase()}
        </span>
        <span className={styles.name}>{user.name}</span> <span className="note">{roleName(user.role)}</span>
      </button>
    </Dropdown>
  );
}
