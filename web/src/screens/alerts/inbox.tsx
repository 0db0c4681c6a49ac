import { BellOutlined } from '@ant-design/icons';
import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { Button, Drawer } from 'antd';
import type { ReactNode } from 'react';
import type { ReplyOf } from '../../../../src/api/contract.ts';
import type { AlertFilter } from '../../../../src/domain/alert.ts';
import { read, send } from '../../api/queries.ts';
import { useCan, useUser } from '../../api/session.ts';
import { counted, t } from '../../lib/i18n.ts';
import { useConfirmDelete } from '../../ui/confirm-delete.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { AlertDetail } from './alert-detail.tsx';
import { AlertList } from './alert-list.tsx';
import { InboxFilters } from './inbox-filters.tsx';
import { filterOf, type InboxState } from './state.ts';

/** `upTo` is the newest alert on screen: one that arrives while the question is open stays open. */
function AcknowledgeAll({
  filter: { acknowledged, ...filter },
  upTo,
}: {
  filter: AlertFilter;
  upTo: number;
}): ReactNode {
  const confirm = useConfirmDelete();
  const open = useQuery(read('GET /alerts/count', { query: { ...filter, acknowledged: false } })).data?.count;
  if (acknowledged || !open) return null;
  const alerts = counted(open, 'alert', '条预警');
  const ask = (): void =>
    confirm({
      title: t(`Acknowledge ${alerts}?`, `确认这 ${alerts}？`),
      consequence: t(
        'They stop being open for everyone, and can only be reopened one by one.',
        '它们对所有人都不再显示为待处理，之后只能逐条重新打开。',
      ),
      verb: t('Acknowledge', '确认'),
      onConfirm: () => send('POST /alerts/acknowledge', { body: { ...filter, upTo } }),
    });
  return <Button onClick={ask}>{t('Acknowledge all', '全部确认')}</Button>;
}

function NoAlerts({ state: { tray = 'open', monitor, severity, kind } }: { state: InboxState }): ReactNode {
  const narrowed = Boolean(monitor ?? severity ?? kind) || tray === 'mine' || tray === 'acknowledged';
  return (
    <EmptyState
      icon={<BellOutlined />}
      title={
        narrowed ? t('No such alerts', '没有符合条件的预警') : t('Nothing needs your attention', '没有待处理的预警')
      }
      next={t('An alert appears here as soon as a monitor finds news.', '监测方案一发现新情况，预警就会出现在这里。')}
      action={
        narrowed ? (
          <Link to="/alerts" search={{ tray: 'all' }}>
            {t('See all alerts', '查看全部预警')}
          </Link>
        ) : (
          <Link to="/monitors">{t('See the monitors', '查看监测方案')}</Link>
        )
      }
    />
  );
}

export function Inbox(): ReactNode {
  const state = useSearch({ from: '/alerts' });
  const navigate = useNavigate({ from: '/alerts' });
  const change = (changes: InboxState): void => void navigate({ search: { ...state, ...changes }, resetScroll: false });
  const analyst = useCan()('analyst');
  const filter = filterOf(state, useUser()?.id);
  const list = useInfiniteQuery({
    queryKey: ['alerts', 'pages', filter],
    queryFn: ({ pageParam: cursor }) => read('GET /alerts', { query: { ...filter, cursor } }).queryFn(),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ cursor }: ReplyOf<'GET /alerts'>) => cursor,
    placeholderData: keepPreviousData,
  });
  const alerts = list.data?.pages.flatMap(({ items }) => items) ?? [];
  return (
    <Page
      title={t('Alerts', '预警')}
      actions={analyst && alerts[0] && <AcknowledgeAll filter={filter} upTo={alerts[0].id} />}
    >
      <InboxFilters state={state} change={change} />
      <div className="panel">
        <Loaded query={list}>
          {() =>
            alerts.length ? (
              <AlertList key={`${JSON.stringify(filter)}${list.isPlaceholderData}`} alerts={alerts} state={state} />
            ) : (
              <NoAlerts state={state} />
            )
          }
        </Loaded>
        <ShowMore list={list} />
      </div>
      <Drawer
        size="min(560px, 100vw)"
        title={t('Alert', '预警详情')}
        open={state.alert !== undefined}
        onClose={() => change({ alert: undefined })}
      >
        {state.alert && <AlertDetail key={state.alert} id={state.alert} />}
      </Drawer>
    </Page>
  );
}
