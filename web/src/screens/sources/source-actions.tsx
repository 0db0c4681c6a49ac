import {
  CaretRightOutlined,
  EllipsisOutlined,
  HistoryOutlined,
  PauseOutlined,
  ReloadOutlined,
} from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Source } from '../../../../src/domain/source.ts';
import { send } from '../../api/queries.ts';
import { useCan } from '../../api/session.ts';
import { counted, t } from '../../lib/i18n.ts';
import { useConfirmDelete } from '../../ui/confirm-delete.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { useAction } from '../../ui/use-action.ts';
import { EditSource } from './edit-source.tsx';
import { RunHistory } from './runs.tsx';
import { sourceName, stateOf } from './source-state.tsx';

export function SourceActions({ source }: { source: Source }): ReactNode {
  const [open, setOpen] = useState<'edit' | 'runs'>();
  const admin = useCan()('admin');
  const act = useAction();
  const confirmDelete = useConfirmDelete();
  const { id, paused, lastRun } = source;
  const params = { id };
  const close = (): void => setOpen(undefined);

  function askToDelete(): void {
    const documents = counted(source.documents, 'document', '篇文档');
    confirmDelete({
      title: t(`Delete ${sourceName(source)}?`, `删除“${sourceName(source)}”？`),
      consequence: t(
        `Collection stops, and its settings and run history are deleted. What it collected stays: ${documents}.`,
        `采集将停止，它的设置和采集记录会一并删除。已采集的 ${documents}会保留。`,
      ),
      onConfirm: () => send('DELETE /sources/{id}', { params }),
    });
  }

  const runs = { label: t('Run history', '采集记录'), disabled: !lastRun, onClick: () => setOpen('runs') };
  const items = [
    { key: 'edit', label: t('Edit', '编辑'), onClick: () => setOpen('edit') },
    { key: 'runs', ...runs },
    { key: 'delete', label: t('Delete', '删除'), danger: true, onClick: askToDelete },
  ];
  return (
    <>
      {admin ? (
        <>
          <IconButton
            label={t('Collect now', '立即采集')}
            icon={<ReloadOutlined />}
            disabled={paused || stateOf(source) === 'collecting'}
            onClick={() => act(send('POST /sources/{id}/collect', { params }))}
          />
          <IconButton
            label={paused ? t('Resume', '恢复') : t('Pause', '暂停')}
            icon={paused ? <CaretRightOutlined /> : <PauseOutlined />}
            onClick={() => act(send('PATCH /sources/{id}', { params, body: { paused: !paused } }))}
          />
          <Dropdown trigger={['click']} placement="bottomRight" autoFocus menu={{ items }}>
            <Button type="text" icon={<EllipsisOutlined />} aria-label={t('More', '更多')} aria-haspopup />
          </Dropdown>
        </>
      ) : (
        <IconButton {...runs} icon={<HistoryOutlined />} />
      )}
      {open === 'edit' && <EditSource source={source} onClose={close} />}
      {open === 'runs' && <RunHistory source={source} onClose={close} />}
    </>
  );
}
