import { Link, Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { t } from '../../lib/i18n.ts';
import { LinkTabs } from '../../ui/link-tabs.tsx';
import { Page } from '../../ui/page.tsx';

export function Settings(): ReactNode {
  const title = t('Settings', '设置');
  return (
    <Page
      title={title}
      about={t(
        'How Caifeng sorts and judges what it collects, and how long it keeps it.',
        '采风如何归类和判断采集到的内容，以及保留多久。',
      )}
    >
      <LinkTabs label={title}>
        <Link to="/settings" activeOptions={{ exact: true }}>
          {t('Categories', '分类')}
        </Link>
        <Link to="/settings/topics">{t('Topics', '主题')}</Link>
        <Link to="/settings/dictionary">{t('Dictionary', '词典')}</Link>
        <Link to="/settings/models">{t('Models', '模型')}</Link>
        <Link to="/settings/trends">{t('Trends', '热度')}</Link>
        <Link to="/settings/storage">{t('Storage', '存储')}</Link>
      </LinkTabs>
      <Outlet />
    </Page>
  );
}
