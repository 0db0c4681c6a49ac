import { DeleteOutlined, EditOutlined, PlusOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { User } from '../../../../src/domain/account.ts';
import { read, send } from '../../api/queries.ts';
import { useUser } from '../../api/session.ts';
import { t } from '../../lib/i18n.ts';
import { roleName } from '../../lib/names.ts';
import { Badge } from '../../ui/badge.tsx';
import { useConfirmDelete } from '../../ui/confirm-delete.ts';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { Time } from '../../ui/time.tsx';
import { UserDialog } from './user-dialog.tsx';

export function Users(): ReactNode {
  const users = useQuery(read('GET /users'));
  const me = useUser();
  const [editing, setEditing] = useState<{ user?: User }>();
  const confirmDelete = useConfirmDelete();

  const askToDelete = ({ id, name }: User): void =>
    confirmDelete({
      title: t(`Delete ${name}?`, `删除用户“${name}”？`),
      consequence: t(
        'They are signed out everywhere, and their API tokens stop working.',
        '该用户会在所有设备上退出登录，其 API 令牌随即失效。',
      ),
      onConfirm: () => send('DELETE /users/{id}', { params: { id } }),
    });

  const columns: Column<User>[] = [
    {
      title: t('User', '用户'),
      cell: ({ id, name }) => (
        <>
          <b>{name}</b> {id === me?.id && <Badge hue="accent">{t('You', '我')}</Badge>}
        </>
      ),
    },
    { title: t('Role', '角色'), cell: ({ role }) => roleName(role) },
    {
      title: t('Last sign-in', '最近登录'),
      cell: ({ signedInAt }) => (signedInAt ? <Time value={signedInAt} /> : t('Never', '从未登录')),
    },
    { title: t('Added', '添加时间'), cell: ({ createdAt }) => <Time value={createdAt} /> },
    {
      title: t('Actions', '操作'),
      kind: 'actions',
      width: 90,
      cell: (user) => (
        <>
          <IconButton label={t('Edit', '编辑')} icon={<EditOutlined />} onClick={() => setEditing({ user })} />
          <IconButton
            label={t('Delete', '删除')}
            icon={<DeleteOutlined />}
            disabled={user.id === me?.id}
            onClick={() => askToDelete(user)}
          />
        </>
      ),
    },
  ];

  return (
    <Page
      title={t('Users', '用户')}
      about={t('Who can sign in, and what each may do.', '谁可以登录，各自可以做什么。')}
      actions={
        <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setEditing({})}>
          {t('Add a user', '添加用户')}
        </Button>
      }
    >
      <div className="panel">
        <Loaded query={users}>
          {({ items }) => <DataTable label={t('Users', '用户')} rows={items} columns={columns} />}
        </Loaded>
      </div>
      {editing && <UserDialog user={editing.user} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
