import { KeyOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Credential } from '../../../../src/domain/account.ts';
import { read, send } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { roleName } from '../../lib/names.ts';
import { useConfirmDelete } from '../../ui/confirm-delete.ts';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import { Time } from '../../ui/time.tsx';
import { NewToken } from './new-token.tsx';

export function Tokens(): ReactNode {
  const tokens = useQuery(read('GET /tokens'));
  const confirmDelete = useConfirmDelete();
  const title = t('API tokens', 'API 令牌');
  const revoke = t('Revoke', '吊销');

  const askToRevoke = ({ id, name }: Credential): void =>
    confirmDelete({
      title: t(`Revoke ${name}?`, `吊销“${name}”？`),
      consequence: t('Programs that use this token lose access at once.', '使用此令牌的程序将立即失去访问权限。'),
      verb: revoke,
      onConfirm: () => send('DELETE /tokens/{id}', { params: { id } }),
    });

  const columns: Column<Credential>[] = [
    { title: t('Token', '令牌'), cell: ({ name }) => <b>{name}</b> },
    { title: t('Acts as', '身份'), cell: ({ userName, role }) => `${userName} · ${roleName(role)}` },
    {
      title: t('Last used', '最近使用'),
      cell: ({ usedAt }) => (usedAt ? <Time value={usedAt} /> : t('Never', '从未使用')),
    },
    {
      title: t('Expires', '到期时间'),
      cell: ({ expiresAt }) => (expiresAt ? <Time value={expiresAt} /> : t('Never', '永不过期')),
    },
    {
      title: t('Actions', '操作'),
      kind: 'actions',
      width: 130,
      cell: (token) => (
        <Button size="small" onClick={() => askToRevoke(token)}>
          {revoke}
        </Button>
      ),
    },
  ];

  return (
    <Section
      title={title}
      about={t('For programs that use the API.', '供调用 API 的程序使用。')}
      actions={<NewToken />}
    >
      <Loaded query={tokens}>
        {({ items }) =>
          items.length ? (
            <DataTable label={title} rows={items} columns={columns} />
          ) : (
            <EmptyState
              icon={<KeyOutlined />}
              title={t('No tokens', '还没有令牌')}
              next={t(
                'Create one for each program, so that each can be revoked alone.',
                '为每个程序各建一个，以便单独吊销。',
              )}
              action={<a href="/api/openapi.json">{t('The API’s description', '查看 API 说明')}</a>}
            />
          )
        }
      </Loaded>
    </Section>
  );
}
