import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { DeadLetter } from '../../../../src/domain/task.ts';
import { read, send } from '../../api/queries.ts';
import { formatNumber, say, t } from '../../lib/i18n.ts';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import { Time } from '../../ui/time.tsx';
import { useAction } from '../../ui/use-action.ts';
import { POLLED } from './polling.ts';
import { workName } from './roles.ts';

export function DeadLetters(): ReactNode {
  const letters = useQuery({ ...read('GET /dead-letters'), ...POLLED });
  const act = useAction();
  const retry = (ids?: number[]): void =>
    act(send('POST /dead-letters/retry', { body: { ids } }), t('Queued again.', '已重新排队。'));
  const columns: Column<DeadLetter>[] = [
    { title: t('Task', '任务'), width: 220, cell: ({ queue, ref }) => `${workName(queue)} #${ref}` },
    { title: t('Cause', '原因'), cell: ({ error }) => say(error) },
    { title: t('Tries', '尝试次数'), width: 84, kind: 'number', cell: ({ attempts }) => formatNumber(attempts) },
    { title: t('Failed', '失败时间'), width: 150, cell: ({ failedAt }) => <Time value={failedAt} /> },
    {
      title: t('Actions', '操作'),
      width: 90,
      kind: 'actions',
      cell: ({ id }) => (
        <Button size="small" onClick={() => retry([id])}>
          {t('Retry', '重试')}
        </Button>
      ),
    },
  ];
  const none = letters.data?.items.length === 0;
  return (
    <Section
      title={t('Dead letters', '死信')}
      about={
        none
          ? t('None. A task that fails too often waits here for you.', '没有死信。多次失败的任务会留在这里等待处理。')
          : t(
              'These failed too often. Nothing is lost: mend the cause, then retry.',
              '这些任务多次失败。数据没有丢失，排除原因后重试即可。',
            )
      }
      actions={!none && <Button onClick={() => retry()}>{t('Retry all', '全部重试')}</Button>}
    >
      <Loaded query={letters}>
        {({ items }) => !none && <DataTable label={t('Dead letters', '死信')} rows={items} columns={columns} />}
      </Loaded>
    </Section>
  );
}
