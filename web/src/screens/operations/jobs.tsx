import { ScheduleOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { ReplyOf } from '../../../../src/api/contract.ts';
import { read, send } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { formatDuration } from '../../lib/units.ts';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import { Time } from '../../ui/time.tsx';
import { useAction } from '../../ui/use-action.ts';
import { JobProgress } from './job-progress.tsx';
import { WHILE_RUNNING } from './polling.ts';

type Job = ReplyOf<'GET /jobs/{id}'>;

function jobName(kind: string): string {
  const names: Record<string, string> = {
    import: t('Import a file', '导入文件'),
    reprocess: t('Read archived pages again', '重新解析存档网页'),
    relabel: t('Label documents again', '重新标注文档'),
    learn: t('Learn from corrections', '从纠正中学习'),
    erase: t('Erase a site', '清除网站'),
    'fill-monitor': t("Find a monitor's earlier matches", '回溯监测方案的历史命中'),
    'train-filter': t("Train a monitor's relevance filter", '训练监测方案的相关性过滤'),
  };
  return names[kind] ?? kind;
}

export function Jobs(): ReactNode {
  const jobs = useQuery({ ...read('GET /jobs'), ...WHILE_RUNNING });
  const act = useAction();
  const columns: Column<Job>[] = [
    { title: t('Job', '任务'), cell: ({ kind }) => jobName(kind) },
    { title: t('State', '状态'), cell: (job) => <JobProgress job={job} /> },
    { title: t('Began', '开始时间'), width: 160, cell: ({ createdAt }) => <Time value={createdAt} /> },
    {
      title: t('Took', '用时'),
      width: 110,
      cell: ({ createdAt, finishedAt }) => (finishedAt ? formatDuration(finishedAt - createdAt) : '—'),
    },
    {
      title: t('Actions', '操作'),
      width: 96,
      kind: 'actions',
      cell: ({ id, status }) =>
        status === 'running' && (
          <Button size="small" onClick={() => act(send('POST /jobs/{id}/cancel', { params: { id } }))}>
            {t('Cancel', '取消')}
          </Button>
        ),
    },
  ];
  const empty = (
    <EmptyState
      icon={<ScheduleOutlined />}
      title={t('No jobs yet', '还没有后台任务')}
      next={t(
        'Import a file or change a rule, and its progress shows here.',
        '导入文件或修改规则后，进度会显示在这里。',
      )}
    />
  );
  return (
    <Section
      title={t('Jobs', '后台任务')}
      about={t(
        'Long work. It survives a restart, and gives way to fresh pages.',
        '耗时较长的工作：重启后会继续，并为新网页让路。',
      )}
      actions={
        <Button onClick={() => act(send('POST /reprocess', { body: {} }))}>
          {t('Read all archived pages again', '重新解析全部存档网页')}
        </Button>
      }
    >
      <Loaded query={jobs}>
        {({ items }) =>
          items.length ? <DataTable label={t('Jobs', '后台任务')} rows={items} columns={columns} /> : empty
        }
      </Loaded>
    </Section>
  );
}
