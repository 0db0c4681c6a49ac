import { DeleteOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { ModelTask, Scores, StoredModel, TaskStatus } from '../../../../../src/domain/model.ts';
import { queryClient, send } from '../../../api/queries.ts';
import { counted, formatNumber, say, t } from '../../../lib/i18n.ts';
import { formatShare } from '../../../lib/units.ts';
import { Badge } from '../../../ui/badge.tsx';
import { useConfirmDelete } from '../../../ui/confirm-delete.ts';
import { type Column, DataTable } from '../../../ui/data-table.tsx';
import { IconButton } from '../../../ui/icon-button.tsx';
import { Section } from '../../../ui/page.tsx';
import { Time } from '../../../ui/time.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { SwitchRow } from '../switch-row.tsx';
import { LastRound } from './last-round.tsx';
import { SHIPPED_SCORES } from './shipped-scores.ts';

/** The shipped model is a row too, with the id 0. */
type Row = Partial<StoredModel> & { id: number };

function nameOf({ name, origin }: Row): string {
  if (!origin) return t('Shipped with Caifeng', '采风自带');
  return (
    name ?? (origin === 'adapted' ? t('Adapted to your documents', '根据你的文档调整') : t('Installed', '自行安装'))
  );
}

function ShippedScores({ task }: { task: ModelTask }): ReactNode {
  const { method, sets } = SHIPPED_SCORES[task];
  const scores = sets.map((set) => `${say(set)}\u00a0${formatShare(set.score, 1)}`);
  return `${say(method)}${t(' ', '')}${scores.join(t(', ', '，'))}${t('.', '。')}`;
}

function Score({ model, task, of }: { model: Row; task: ModelTask; of: keyof Scores }): ReactNode {
  const { measure, sets } = SHIPPED_SCORES[task];
  if (!model.origin && of === measure) {
    const scores = sets.map(({ score }) => score);
    return `${formatShare(Math.min(...scores))}–${formatShare(Math.max(...scores))}`;
  }
  const [score, base] = [model.scores, model.baseScores].map((scores) => scores && formatShare(scores[of], 1));
  return (
    <>
      {score ?? '—'}
      {base && <p className="note">{t(`was ${base}`, `调整前 ${base}`)}</p>}
    </>
  );
}

export function TaskModels({ status, frozen }: { status: TaskStatus; frozen?: boolean }): ReactNode {
  const { task, models, automatic, corrections, lastRound } = status;
  const act = useAction();
  const confirmDelete = useConfirmDelete();
  const params = { task };
  const title = { category: t('Category models', '分类模型'), sentiment: t('Tone models', '情感模型') }[task];

  async function change(body: { modelId?: number | null; automatic?: boolean }): Promise<void> {
    await send('PATCH /learning/{task}', { params, body });
    await queryClient.invalidateQueries({ queryKey: ['models'] });
  }

  const askToDelete = (model: Row): void =>
    confirmDelete({
      title: t(`Delete “${nameOf(model)}”?`, `删除“${nameOf(model)}”？`),
      consequence: t('The labels that it gave stay, and so do your corrections.', '它给出的标注和你的纠正都会保留。'),
      onConfirm: () => send('DELETE /models/{id}', { params: { id: model.id } }),
    });

  const columns: Column<Row>[] = [
    {
      title: t('Model', '模型'),
      cell: (model) => (
        <>
          <b>{nameOf(model)}</b> {model.active && <Badge hue="accent">{t('In use', '使用中')}</Badge>}
          <p className="note">{model.createdAt ? <Time value={model.createdAt} /> : <ShippedScores task={task} />}</p>
        </>
      ),
    },
    {
      title: t('Examples', '样本数'),
      width: 110,
      kind: 'number',
      cell: ({ examples }) => (examples ? formatNumber(examples) : '—'),
    },
    {
      title: t('Accuracy', '准确率'),
      width: 130,
      kind: 'number',
      cell: (model) => <Score model={model} task={task} of="accuracy" />,
    },
    {
      title: t('Macro-F1', '宏平均 F1'),
      width: 130,
      kind: 'number',
      cell: (model) => <Score model={model} task={task} of="macroF1" />,
    },
    {
      title: t('Actions', '操作'),
      width: 130,
      kind: 'actions',
      cell: (model) =>
        !model.active && (
          <>
            <Button size="small" disabled={frozen} onClick={() => act(change({ modelId: model.id || null }))}>
              {t('Use', '启用')}
            </Button>
            {model.origin && (
              <IconButton label={t('Delete', '删除')} icon={<DeleteOutlined />} onClick={() => askToDelete(model)} />
            )}
          </>
        ),
    },
  ];
  return (
    <Section
      title={title}
      about={
        <>
          {t(`${counted(corrections, 'correction', '')} to learn from. `, `有 ${corrections} 条纠正可供学习。`)}
          {lastRound && <LastRound round={lastRound} />}
        </>
      }
      actions={
        <>
          <SwitchRow
            label={t('Learn by itself', '自动学习')}
            on={automatic}
            change={(on) => change({ automatic: on })}
          />
          <Button
            disabled={frozen}
            onClick={() =>
              act(send('POST /learning/{task}/rounds', { params }), t('Learning has begun.', '已开始学习。'))
            }
          >
            {t('Learn now', '立即学习')}
          </Button>
        </>
      }
    >
      <DataTable
        label={title}
        rows={[...models, { id: 0, active: !models.some(({ active }) => active) }]}
        columns={columns}
      />
    </Section>
  );
}
