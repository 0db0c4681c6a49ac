import { CompassOutlined, LockOutlined, WarningOutlined } from '@ant-design/icons';
import { Link } from '@tanstack/react-router';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { language, t } from '../lib/i18n.ts';
import { usePreference } from '../lib/preference.ts';
import { EmptyState } from '../ui/empty-state.tsx';
import { TabTitle } from '../ui/page.tsx';

export function NotFound(): ReactNode {
  usePreference(language);
  const title = t('There is no such page', '页面不存在');
  return (
    <>
      <TabTitle title={title} />
      <EmptyState
        icon={<CompassOutlined />}
        title={title}
        next={t('Check the address, or start again.', '请检查地址，或回到首页。')}
        action={<Link to="/">{t('Go to the start', '回到首页')}</Link>}
      />
    </>
  );
}

export function Forbidden(): ReactNode {
  const title = t('Your role cannot open this page', '你的角色无权查看此页');
  return (
    <>
      <TabTitle title={title} />
      <EmptyState
        icon={<LockOutlined />}
        title={title}
        next={t('Ask an admin for access.', '请联系管理员开通权限。')}
      />
    </>
  );
}

export function Crashed(): ReactNode {
  usePreference(language);
  return (
    <EmptyState
      icon={<WarningOutlined />}
      title={t('This page could not be shown', '页面无法显示')}
      next={t('Caifeng may have been updated or stopped. Reload to try again.', '采风可能已升级或已停止，请刷新重试。')}
      action={<Button onClick={() => location.reload()}>{t('Reload', '刷新')}</Button>}
    />
  );
}
