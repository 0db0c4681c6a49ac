import { AimOutlined, DeleteOutlined, EditOutlined, PlusOutlined, ReloadOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { App, Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Topic } from '../../../../../src/domain/topic.ts';
import { read, send } from '../../../api/queries.ts';
import { counted, t } from '../../../lib/i18n.ts';
import { formatShare } from '../../../lib/units.ts';
import { useConfirmDelete } from '../../../ui/confirm-delete.ts';
import { type Column, DataTable } from '../../../ui/data-table.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { IconButton } from '../../../ui/icon-button.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { Section } from '../../../ui/page.tsx';
import { Time } from '../../../ui/time.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { ThresholdDialog } from './threshold-dialog.tsx';
import { TopicDialog } from './topic-dialog.tsx';

const WORDS_SHOWN = 12;

function Definition({ id, keywords, vector, samples, refreshed }: Topic): ReactNode {
  const learnt = useQuery({
    ...read('GET /topics/{id}/words', { params: { id }, query: { limit: WORDS_SHOWN } }),
    enabled: !!vector,
  });
  const words = vector ? (learnt.data?.words ?? []) : keywords;
  return (
    <>
      {words.slice(0, WORDS_SHOWN).join(t(', ', '、'))}
      {(vector ?? keywords).length > words.slice(0, WORDS_SHOWN).length && '…'}
      {vector && (
        <p className="note">
          {t(`Learnt from ${counted(samples.length, 'sample', '')}`, `由 ${samples.length} 个样例学得`)}
          {refreshed && t(' · Refreshed: ', ' · 更新于 ')}
          {refreshed && <Time value={refreshed.at} />}
        </p>
      )}
    </>
  );
}

function Actions({ topic }: { topic: Topic }): ReactNode {
  const [editing, setEditing] = useState(false);
  const { message } = App.useApp();
  const act = useAction();
  const confirmDelete = useConfirmDelete();
  const params = { id: topic.id };
  async function refresh(): Promise<void> {
    const { refreshed } = await send('POST /topics/{id}/refresh', { params });
    if (refreshed?.at === topic.refreshed?.at)
      message.info(t('Too few recent documents are clearly on this topic.', '近期明显属于该主题的文档太少。'));
  }
  const askToDelete = (): void =>
    confirmDelete({
      title: t(`Delete ${topic.name}?`, `删除“${topic.name}”？`),
      consequence: t(
        'Its keywords and all that it has learnt are deleted. Documents stay.',
        '其关键词和学到的内容会被删除，文档不受影响。',
      ),
      onConfirm: () => send('DELETE /topics/{id}', { params }),
    });
  return (
    <>
      {topic.vector && (
        <IconButton
          label={t('Learn from recent documents', '从近期文档学习')}
          icon={<ReloadOutlined />}
          onClick={() => act(refresh())}
        />
      )}
      <IconButton label={t('Edit', '编辑')} icon={<EditOutlined />} onClick={() => setEditing(true)} />
      <IconButton label={t('Delete', '删除')} icon={<DeleteOutlined />} onClick={askToDelete} />
      {editing && <TopicDialog topic={topic} onClose={() => setEditing(false)} />}
    </>
  );
}

export function Topics(): ReactNode {
  const topics = useQuery(read('GET /topics'));
  const [adding, setAdding] = useState(false);
  const [tuning, setTuning] = useState<Topic>();
  const title = t('Topics', '主题');
  const columns: Column<Topic>[] = [
    { title: t('Topic', '主题'), width: 220, cell: ({ name }) => <b>{name}</b> },
    { title: t('Known by', '特征词'), cell: (topic) => <Definition {...topic} /> },
    {
      title: t('Threshold', '阈值'),
      width: 170,
      cell: (topic) => (
        <span className="row">
          {formatShare(topic.threshold)}
          <Button size="small" onClick={() => setTuning(topic)}>
            {t('Try it', '试一试')}
          </Button>
        </span>
      ),
    },
    { title: t('Actions', '操作'), width: 120, kind: 'actions', cell: (topic) => <Actions topic={topic} /> },
  ];
  const empty = (
    <EmptyState
      icon={<AimOutlined />}
      title={t('No topics yet', '还没有主题')}
      next={t(
        "Add one, then choose it in a source's settings or in a monitor.",
        '添加一个，然后在来源设置或监测方案中选用。',
      )}
    />
  );
  return (
    <Section
      title={title}
      about={t('A topic keeps a source or a monitor to one subject.', '用主题把来源或监测方案限定在某个领域。')}
      actions={
        <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setAdding(true)}>
          {t('Add a topic', '添加主题')}
        </Button>
      }
    >
      <Loaded query={topics}>
        {({ items }) => (items.length ? <DataTable label={title} rows={items} columns={columns} /> : empty)}
      </Loaded>
      {adding && <TopicDialog onClose={() => setAdding(false)} />}
      {tuning && <ThresholdDialog topic={tuning} onClose={() => setTuning(undefined)} />}
    </Section>
  );
}
