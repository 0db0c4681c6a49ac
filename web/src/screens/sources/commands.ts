import type { Source } from '../../../../src/domain/source.ts';
import { send } from '../../api/queries.ts';
import { counted, t } from '../../lib/i18n.ts';
import { useConfirmDelete } from '../../ui/confirm-delete.ts';
import { useAction } from '../../ui/use-action.ts';
import { sourceName } from './source-state.tsx';

export interface Commands {
  collect: () => void;
  stop: () => void;
  pause: (paused: boolean) => void;
  reprocess: () => void;
  /** Asks first. `leave` closes a screen that shows what is about to go. */
  remove: (leave?: () => Promise<void>) => void;
}

export function reprocessingBegun(): string {
  return t(
    'Reading the archived pages again. Operations shows the progress.',
    '正在重新解析存档网页，进度见“运行状况”。',
  );
}

/** What can be done to one source or to many. */
export function useCommands(sources: Source[]): Commands {
  const act = useAction();
  const confirmDelete = useConfirmDelete();
  const ids = sources.map(({ id }) => id);
  const run = (action: 'collect' | 'stop' | 'delete'): Promise<unknown> =>
    send('POST /sources/actions', { body: { ids, action } });

  function remove(leave?: () => Promise<void>): void {
    const [only] = sources.length === 1 ? sources.map(sourceName) : [];
    const total = sources.reduce((sum, source) => sum + source.documents, 0);
    const documents = counted(total, 'document', '篇文档');
    confirmDelete({
      title: only
        ? t(`Delete ${only}?`, `删除“${only}”？`)
        : t(`Delete ${ids.length} sources?`, `删除 ${ids.length} 个来源？`),
      consequence: t(
        `Collection stops, and settings, rules and run history are deleted. What was collected stays: ${documents}.`,
        `采集将停止，设置、规则和采集记录会一并删除。已采集的 ${documents}会保留。`,
      ),
      async onConfirm() {
        await leave?.();
        await run('delete');
      },
    });
  }

  return {
    collect: () => act(run('collect')),
    stop: () => act(run('stop'), t('Stopped. The next run goes on from here.', '已停止，下次采集将从这里继续。')),
    pause: (paused) => act(send('PATCH /sources', { body: { ids, changes: { paused } } })),
    reprocess: () => act(send('POST /reprocess', { body: { sourceIds: ids } }), reprocessingBegun()),
    remove,
  };
}
