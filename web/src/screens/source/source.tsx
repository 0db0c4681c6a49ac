import { useQuery } from '@tanstack/react-query';
import { Link, Outlet, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useCan } from '../../api/session.ts';
import { t } from '../../lib/i18n.ts';
import { ExternalLink } from '../../ui/external-link.tsx';
import { LinkTabs } from '../../ui/link-tabs.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { SourceActions } from '../sources/source-actions.tsx';
import { StateBadge, sourceFacts, sourceName } from '../sources/source-state.tsx';
import styles from './source.module.css';
import { sourceQuery } from './use-source.ts';

/** The frame of a source's activity, settings and rules. */
export function SourceScreen(): ReactNode {
  const params = useParams({ from: '/sources/$id' });
  const query = useQuery(sourceQuery(params.id));
  const admin = useCan()('admin');
  return (
    <Loaded query={query}>
      {(source) => (
        <Page
          title={sourceName(source)}
          about={
            <span className={`row ${styles.about}`}>
              <StateBadge source={source} />
              <span>{sourceFacts(source)}</span>
              {source.via?.keywords ?? <ExternalLink href={source.url}>{source.url}</ExternalLink>}
            </span>
          }
          actions={admin && <SourceActions source={source} own />}
        >
          {admin && (
            <LinkTabs label={t('This source', '此来源')}>
              <Link to="/sources/$id" params={params} activeOptions={{ exact: true }}>
                {t('Activity', '采集情况')}
              </Link>
              <Link to="/sources/$id/settings" params={params}>
                {t('Settings', '设置')}
              </Link>
              <Link to="/sources/$id/rules" params={params}>
                {t('Rules', '规则')}
              </Link>
            </LinkTabs>
          )}
          <Outlet key={source.id} />
        </Page>
      )}
    </Loaded>
  );
}
