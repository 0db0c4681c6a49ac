import { ClockCircleOutlined, DeleteOutlined, EditOutlined, SendOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { ReplyOf } from '../../../../src/api/contract.ts';
import { read, send } from '../../api/queries.ts';
import { useCan } from '../../api/session.ts';
import { say, t } from '../../lib/i18n.ts';
import { useConfirmDelete } from '../../ui/confirm-delete.ts';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Time } from '../../ui/time.tsx';
import { useAction } from '../../ui/use-action.ts';
import { weekdayName } from './choices.tsx';
import styles from './reports.module.css';

type Schedule = ReplyOf<'POST /reports/schedules'>;

function rhythmOf({ period, weekday, time }: Schedule): string {
  const days = {
    day: t('Daily', '每天'),
    week: t(`Every ${weekdayName(weekday)}`, `每${weekdayName(weekday)}`),
    month: t('Monthly, on the 1st', '每月 1 日'),
  };
  return `${days[period]} ${time}`;
}

function latestOf({ last, monitor, story, language }: Schedule): ReactNode {
  if (!last) return t('None yet', '尚未发送');
  if (last.error) return <span className={styles.failed}>{say(last.error)}</span>;
  return (
    <Link to="/reports" search={{ monitor, story, language, from: last.from, until: last.until }}>
      <Time value={last.at} />
    </Link>
  );
}

function Actions({ schedule, onEdit }: { schedule: Schedule; onEdit: () => void }): ReactNode {
  const [act, confirmDelete] = [useAction(), useConfirmDelete()];
  const params = { id: schedule.id };
  const sendNow = (): void =>
    act(send('POST /reports/schedules/{id}/send', { params }), t('The report is on its way.', '报告已加入发送队列。'));
  const askToDelete = (): void =>
    confirmDelete({
      title: t('Delete this schedule?', '删除该定时报告？'),
      consequence: t(
        'No more reports are sent. Any period can still be opened here.',
        '此后不再发送，仍可随时在此生成报告。',
      ),
      onConfirm: () => send('DELETE /reports/schedules/{id}', { params }),
    });
  return (
    <>
      <IconButton label={t('Send now', '立即发送')} icon={<SendOutlined />} onClick={sendNow} />
      <IconButton label={t('Edit', '编辑')} icon={<EditOutlined />} onClick={onEdit} />
      <IconButton label={t('Delete', '删除')} icon={<DeleteOutlined />} onClick={askToDelete} />
    </>
  );
}

export function Schedules({ onEdit }: { onEdit: (schedule: Schedule) => void }): ReactNode {
  const schedules = useQuery(read('GET /reports/schedules'));
  const channels = useQuery(read('GET /channels')).data?.items ?? [];
  const can = useCan();
  const namesOf = ({ channelIds }: Schedule): string =>
    channels.flatMap(({ id, name }) => (channelIds.includes(id) ? name : [])).join(t(', ', '、'));
  const columns: Column<Schedule>[] = [
    {
      title: t('Subject', '报告对象'),
      cell: ({ subject }) => <b>{subject ?? t('A story that is gone', '话题已不存在')}</b>,
    },
    { title: t('When', '时间'), cell: rhythmOf },
    { title: t('Channels', '发送渠道'), cell: (schedule) => namesOf(schedule) || '–' },
    { title: t('Latest', '上次'), cell: latestOf },
    { title: t('Next', '下次'), cell: ({ nextAt }) => <Time value={nextAt} /> },
  ];
  if (can('analyst')) {
    const cell = (schedule: Schedule): ReactNode => <Actions schedule={schedule} onEdit={() => onEdit(schedule)} />;
    columns.push({ title: t('Actions', '操作'), kind: 'actions', width: 130, cell });
  }
  return (
    <div className="panel">
      <Loaded query={schedules}>
        {({ items }) =>
          items.length ? (
            <DataTable label={t('Schedules', '定时报告')} rows={items} columns={columns} />
          ) : (
            <EmptyState
              icon={<ClockCircleOutlined />}
              title={t('No report is scheduled', '还没有定时报告')}
              next={t('Have one sent to a channel every day, week or month.', '可按天、周或月自动把报告发送到渠道。')}
            />
          )
        }
      </Loaded>
    </div>
  );
}
