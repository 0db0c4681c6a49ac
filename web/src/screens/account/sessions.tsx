import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Credential } from '../../../../src/domain/account.ts';
import { read, send } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import { Time } from '../../ui/time.tsx';
import { useAction } from '../../ui/use-action.ts';

// Each browser's User-Agent also names those listed after it.
const BROWSERS = { Edg: 'Edge', Firefox: 'Firefox', Chrome: 'Chrome', Safari: 'Safari' };
const SYSTEMS = {
  iPhone: 'iPhone',
  iPad: 'iPad',
  Android: 'Android',
  Windows: 'Windows',
  Mac: 'macOS',
  Linux: 'Linux',
};

function browserName(userAgent: string): string {
  const names = [BROWSERS, SYSTEMS].flatMap(
    (known) => Object.entries(known).find(([word]) => userAgent.includes(word))?.[1] ?? [],
  );
  return names.join(' · ') || userAgent;
}

export function Sessions(): ReactNode {
  const sessions = useQuery(read('GET /account/sessions'));
  const act = useAction();
  const title = t('Where you are signed in', '已登录的设备');
  const columns: Column<Credential & { current: boolean }>[] = [
    { title: t('Browser', '浏览器'), cell: ({ name }) => <b>{browserName(name)}</b> },
    { title: t('Signed in', '登录时间'), cell: ({ createdAt }) => <Time value={createdAt} /> },
    { title: t('Last used', '最近使用'), cell: ({ usedAt, createdAt }) => <Time value={usedAt ?? createdAt} /> },
    {
      title: t('Actions', '操作'),
      kind: 'actions',
      width: 130,
      cell: ({ id, current }) =>
        current ? (
          <Badge hue="accent">{t('This browser', '当前浏览器')}</Badge>
        ) : (
          <Button size="small" onClick={() => act(send('DELETE /account/sessions/{id}', { params: { id } }))}>
            {t('Sign out', '退出登录')}
          </Button>
        ),
    },
  ];
  return (
    <Section title={title}>
      <Loaded query={sessions}>{({ items }) => <DataTable label={title} rows={items} columns={columns} />}</Loaded>
    </Section>
  );
}
