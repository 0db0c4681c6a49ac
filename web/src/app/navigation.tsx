import {
  ApiOutlined,
  BarChartOutlined,
  BellOutlined,
  DashboardOutlined,
  EyeOutlined,
  FileTextOutlined,
  FireOutlined,
  GlobalOutlined,
  HomeOutlined,
  ImportOutlined,
  SearchOutlined,
  SendOutlined,
  SettingOutlined,
  TeamOutlined,
} from '@ant-design/icons';
import { Link, type LinkProps } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { UserRole } from '../../../src/domain/account.ts';
import { useCan } from '../api/session.ts';
import { t } from '../lib/i18n.ts';
import styles from './navigation.module.css';
import { OpenAlerts } from './open-alerts.tsx';

interface Entry {
  to: LinkProps['to'];
  label: string;
  icon: ReactNode;
  count?: ReactNode;
  /** The least role that sees it. */
  role?: UserRole;
}

function groups(): { name: string; entries: Entry[] }[] {
  return [
    {
      name: t('Watch', '监测'),
      entries: [
        { to: '/', label: t('Overview', '总览'), icon: <HomeOutlined /> },
        { to: '/monitors', label: t('Monitors', '监测方案'), icon: <EyeOutlined /> },
        { to: '/alerts', label: t('Alerts', '预警'), icon: <BellOutlined />, count: <OpenAlerts /> },
        { to: '/documents', label: t('Browse', '浏览'), icon: <SearchOutlined /> },
        { to: '/stories', label: t('Stories', '话题'), icon: <FireOutlined /> },
        { to: '/statistics', label: t('Statistics', '统计'), icon: <BarChartOutlined /> },
        { to: '/reports', label: t('Reports', '报告'), icon: <FileTextOutlined /> },
      ],
    },
    {
      name: t('Collect', '采集'),
      entries: [
        { to: '/sources', label: t('Sources', '来源'), icon: <GlobalOutlined /> },
        { to: '/services', label: t('Search and social', '搜索与社交'), icon: <ApiOutlined />, role: 'admin' },
        { to: '/imports', label: t('Import', '导入'), icon: <ImportOutlined />, role: 'analyst' },
      ],
    },
    {
      name: t('Manage', '管理'),
      entries: [
        { to: '/channels', label: t('Channels', '通知渠道'), icon: <SendOutlined />, role: 'admin' },
        { to: '/operations', label: t('Operations', '运行状况'), icon: <DashboardOutlined />, role: 'admin' },
        { to: '/settings', label: t('Settings', '设置'), icon: <SettingOutlined />, role: 'admin' },
        { to: '/users', label: t('Users', '用户'), icon: <TeamOutlined />, role: 'admin' },
      ],
    },
  ];
}

export function Navigation({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const can = useCan();
  const shown = groups()
    .map(({ name, entries }) => ({ name, entries: entries.filter(({ role }) => !role || can(role)) }))
    .filter(({ entries }) => entries.length > 0);
  return (
    <nav className={styles.navigation} aria-label={t('Screens', '主导航')}>
      {shown.map(({ name, entries }) => (
        <div key={name}>
          <p>{name}</p>
          <ul className="plain-list" aria-label={name}>
            {entries.map(({ to, label, icon, count }) => (
              <li key={to}>
                <Link to={to} onClick={onNavigate} activeOptions={{ includeSearch: false }}>
                  <span aria-hidden>{icon}</span>
                  {label}
                  {count}
                </Link>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}
