import { ClockCircleOutlined, FileTextOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { read } from '../../api/queries.ts';
import { useCan } from '../../api/session.ts';
import { language, t } from '../../lib/i18n.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { LinkTabs } from '../../ui/link-tabs.tsx';
import { Page } from '../../ui/page.tsx';
import { Composer } from './composer.tsx';
import { ScheduleDialog, type ScheduleDraft } from './schedule-dialog.tsx';
import { Schedules } from './schedules.tsx';
import { readReportsState } from './state.ts';

export function Reports(): ReactNode {
  const { tab, ...state } = readReportsState({ ...useSearch({ from: '/reports' }) });
  const navigate = useNavigate();
  const can = useCan();
  const monitors = useQuery(read('GET /monitors')).data?.items;
  const [draft, setDraft] = useState<ScheduleDraft>();
  const monitor = state.story ? undefined : (state.monitor ?? monitors?.[0]?.id);
  const request = { ...state, monitor, language: state.language ?? language.get() };
  const tabLink = (name: typeof tab, label: string): ReactNode => (
    <Link
      to="/reports"
      search={{ ...state, tab: name }}
      activeOptions={{ exact: true }}
      aria-current={name === tab && 'page'}
    >
      {label}
    </Link>
  );

  return (
    <Page
      title={t('Reports', '报告')}
      about={t(
        'Every figure in a report opens the documents that it counts.',
        '报告中的每个数字都可点击，查看其统计的信息。',
      )}
      actions={
        can('analyst') && (
          <Button type="primary" icon={<ClockCircleOutlined aria-hidden />} onClick={() => setDraft(request)}>
            {t('Schedule a report', '添加定时报告')}
          </Button>
        )
      }
    >
      <LinkTabs label={t('Reports', '报告')}>
        {tabLink(undefined, t('Make a report', '生成报告'))}
        {tabLink('schedules', t('Schedules', '定时报告'))}
      </LinkTabs>
      {tab ? (
        <Schedules onEdit={setDraft} />
      ) : (
        <Composer request={request} onChange={(search) => navigate({ to: '/reports', search })} />
      )}
      {!tab && !state.story && monitors?.length === 0 && (
        <EmptyState
          icon={<FileTextOutlined />}
          title={t('Nothing is chosen', '尚未选择报告对象')}
          next={t('Choose a story above, or set up a monitor to report on.', '请在上方选择话题，或先创建监测方案。')}
        />
      )}
      {draft && <ScheduleDialog draft={draft} onClose={() => setDraft(undefined)} />}
    </Page>
  );
}
