import { useQuery } from '@tanstack/react-query';
import { Link, Outlet, useParams } from '@tanstack/react-router';
import { Switch, Tooltip } from 'antd';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import type { Monitor } from '../../../../src/domain/monitor.ts';
import { read } from '../../api/queries.ts';
import { useCan } from '../../api/session.ts';
import { t } from '../../lib/i18n.ts';
import { LinkTabs } from '../../ui/link-tabs.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Meter } from '../../ui/meter.tsx';
import { Page } from '../../ui/page.tsx';
import { useAction } from '../../ui/use-action.ts';
import { MonitorBadges } from '../monitors/monitor-badges.tsx';
import { ReportButton } from '../reports/report-button.tsx';
import styles from './monitor.module.css';
import { changeMonitor, monitorQuery, refreshMatches } from './use-monitor.ts';

function CrisisSwitch({ monitor }: { monitor: Monitor }): ReactNode {
  const act = useAction();
  const id = useId();
  const effect = t('Polls its sources every minute, and sums up every hour', '每分钟采集一次来源，每小时发送简报');
  return (
    <Tooltip title={effect} destroyOnHidden>
      <label className={`row ${styles.crisis}`} htmlFor={id}>
        <Switch id={id} checked={monitor.crisis} onChange={(crisis) => act(changeMonitor(monitor, { crisis }))} />
        {t('Crisis mode', '危机模式')}
      </label>
    </Tooltip>
  );
}

function Fill({ id }: { id: number }): ReactNode {
  const { done = 0, total = 0 } = useQuery(read('GET /monitors/{id}/fill', { params: { id } })).data ?? {};
  const label = t('Looking back over stored documents. The figures will change.', '正在回溯已有内容，数字还会变化。');
  return (
    <div className="note">
      {label}
      <Meter label={label} share={done / total} />
    </div>
  );
}

function Tabs({ id }: { id: number }): ReactNode {
  const params = { id: String(id) };
  const analyst = useCan()('analyst');
  return (
    <LinkTabs label={t('This monitor', '此监测方案')}>
      <Link to="/monitors/$id" params={params} activeOptions={{ exact: true, includeSearch: false }}>
        {t('Dashboard', '看板')}
      </Link>
      <Link to="/monitors/$id/matches" params={params}>
        {t('Matches', '匹配内容')}
      </Link>
      {analyst && (
        <>
          <Link to="/monitors/$id/relevance" params={params}>
            {t('Relevance', '相关性')}
          </Link>
          <Link to="/monitors/$id/rules" params={params}>
            {t('Rules', '预警规则')}
          </Link>
          <Link to="/monitors/$id/settings" params={params}>
            {t('Settings', '设置')}
          </Link>
        </>
      )}
    </LinkTabs>
  );
}

function Frame({ monitor }: { monitor: Monitor }): ReactNode {
  const { id, name, query, revision, fillJob } = monitor;
  const analyst = useCan()('analyst');
  const version = `${revision}.${fillJob}`;
  const shown = useRef(version);
  useEffect(() => {
    if (shown.current !== version) void refreshMatches();
    shown.current = version;
  }, [version]);
  return (
    <Page
      title={name}
      about={
        <span className="row">
          <MonitorBadges monitor={monitor} />
          <span className={styles.query}>{query}</span>
        </span>
      }
      actions={
        <>
          {analyst && <CrisisSwitch monitor={monitor} />}
          <ReportButton monitor={id} />
        </>
      }
    >
      <Tabs id={id} />
      {fillJob !== undefined && <Fill id={id} />}
      <Outlet key={id} />
    </Page>
  );
}

/** The frame of a monitor's dashboard, matches, training, rules and settings. */
export function MonitorScreen(): ReactNode {
  const query = useQuery(monitorQuery(useParams({ from: '/monitors/$id' }).id));
  return <Loaded query={query}>{(monitor) => <Frame monitor={monitor} />}</Loaded>;
}
