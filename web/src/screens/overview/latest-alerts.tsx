import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { read } from '../../api/queries.ts';
import { Nothing } from '../../figures/nothing.tsx';
import { say, t } from '../../lib/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import { Time } from '../../ui/time.tsx';
import { SEVERITY_HUES } from '../alerts/severity.tsx';
import styles from './overview.module.css';

const SHOWN = 3;

export function LatestAlerts(): ReactNode {
  const alerts = useQuery(read('GET /alerts', { query: { limit: SHOWN } }));
  return (
    <Section title={t('Latest alerts', '最新预警')} actions={<Link to="/alerts">{t('See all', '查看全部')}</Link>}>
      <Loaded query={alerts}>
        {({ items }) =>
          items.length ? (
            items.map((alert) => (
              <div key={alert.id} className={styles.entry}>
                <Link to="/alerts" search={{ alert: alert.id }}>
                  {alert.document?.title ?? say(alert.reason)}
                </Link>
                {alert.document?.title && <p className="note">{say(alert.reason)}</p>}
                <p className="row note">
                  <Badge hue={alert.acknowledged ? 'neutral' : SEVERITY_HUES[alert.severity]}>
                    {alert.monitorName}
                  </Badge>
                  <Time value={alert.raisedAt} />
                </p>
              </div>
            ))
          ) : (
            <Nothing>
              {t('None yet. Save a search as a monitor to be alerted.', '暂无预警。把搜索存为监测方案，即可收到预警。')}
            </Nothing>
          )
        }
      </Loaded>
    </Section>
  );
}
