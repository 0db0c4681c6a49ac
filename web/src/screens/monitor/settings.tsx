import { useNavigate } from '@tanstack/react-router';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { SideBySide } from '../../figures/figure.tsx';
import { t } from '../../lib/i18n.ts';
import { useConfirmDelete } from '../../ui/confirm-delete.ts';
import { Section } from '../../ui/page.tsx';
import { useDeleteMonitor } from '../monitors/deletion.ts';
import { draftOf } from '../monitors/editor/draft.ts';
import { MonitorEditor } from '../monitors/editor/editor.tsx';
import { Feed } from './feed.tsx';
import { changeMonitor, useMonitor } from './use-monitor.ts';

export function MonitorSettings(): ReactNode {
  const monitor = useMonitor();
  const { id, name } = monitor;
  const navigate = useNavigate();
  const confirmDelete = useConfirmDelete();
  const remove = useDeleteMonitor();
  const toDashboard = (): Promise<void> =>
    navigate({ to: '/monitors/$id', params: { id: String(id) }, ignoreBlocker: true });
  const consequence = t(
    'Its alerts, marks, notes and scheduled reports go with it, and its own sources stop. Documents stay.',
    '它的预警、标记、备注和定时报告将一并删除，自建的来源将停止采集。文章和帖子会保留。',
  );

  return (
    <>
      <MonitorEditor
        initial={draftOf(monitor)}
        verb={t('Save', '保存')}
        save={(settings) => changeMonitor(monitor, settings).then(toDashboard)}
        onCancel={toDashboard}
      />
      <SideBySide>
        <Feed monitor={monitor} />
        <Section
          title={t('Delete this monitor', '删除此监测方案')}
          about={consequence}
          actions={
            <Button
              danger
              onClick={() =>
                confirmDelete({
                  title: t(`Delete ${name}?`, `删除“${name}”？`),
                  consequence,
                  onConfirm: () => remove(id),
                })
              }
            >
              {t('Delete', '删除')}
            </Button>
          }
        />
      </SideBySide>
    </>
  );
}
