import { Link, Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { t } from '../../lib/i18n.ts';
import { LinkTabs } from '../../ui/link-tabs.tsx';
import { Page } from '../../ui/page.tsx';
import { Vitals } from './vitals.tsx';

export function Operations(): ReactNode {
  return (
    <Page
      title={t('Operations', '运行状况')}
      about={t('What Caifeng is doing now, and whether it keeps up.', '采风正在做什么，是否跟得上。')}
    >
      <Vitals />
      <LinkTabs label={t('Operations', '运行状况')}>
        <Link to="/operations" activeOptions={{ exact: true }}>
          {t('Collection', '采集')}
        </Link>
        <Link to="/operations/processing">{t('Queues and workers', '队列与进程')}</Link>
        <Link to="/operations/jobs">{t('Jobs', '后台任务')}</Link>
      </LinkTabs>
      <Outlet />
    </Page>
  );
}
