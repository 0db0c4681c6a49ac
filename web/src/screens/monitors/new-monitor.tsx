import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { send } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { Page } from '../../ui/page.tsx';
import { MonitorEditor } from './editor/editor.tsx';

export function NewMonitor(): ReactNode {
  const { name = '', query } = useSearch({ from: '/monitors/new' });
  const navigate = useNavigate();
  return (
    <Page
      title={t('New monitor', '新建监测方案')}
      about={t(
        'A name is enough to start. It looks back over what is stored, and alerts only on what arrives.',
        '填一个名称即可开始。它会回溯已有内容，只对新到的内容发出预警。',
      )}
    >
      <MonitorEditor
        initial={{
          own: { name, wording: query, masks: [] },
          rivals: [{ name: '', masks: [] }],
          sourceIds: [],
          discover: [],
          channelIds: [],
        }}
        verb={t('Start watching', '开始监测')}
        save={async (body) => {
          const { id } = await send('POST /monitors', { body });
          await navigate({ to: '/monitors/$id', params: { id: String(id) }, ignoreBlocker: true });
        }}
        onCancel={() => navigate({ to: '/monitors', ignoreBlocker: true })}
      />
    </Page>
  );
}
