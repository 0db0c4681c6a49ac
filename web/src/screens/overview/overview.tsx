import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { lazy, type ReactNode, Suspense } from 'react';
import { read } from '../../api/queries.ts';
import { useCan } from '../../api/session.ts';
import { Columns } from '../../figures/figure.tsx';
import { StoryList } from '../../figures/story-list.tsx';
import { t } from '../../lib/i18n.ts';
import { dayOf, formatDay, zoneName } from '../../lib/time.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { LatestAlerts } from './latest-alerts.tsx';
import { LiveFeed } from './live-feed.tsx';
import { Today } from './today.tsx';

const FirstSteps = lazy(async () => ({ default: (await import('../browse/first-steps.tsx')).FirstSteps }));

const FEED_LENGTH = 8;

function TopStories({ title, rank, limit }: { title: string; rank: 'attention' | 'focus'; limit: number }): ReactNode {
  const all = (
    <Link to="/stories" search={{ rank }}>
      {t('See all', '查看全部')}
    </Link>
  );
  return (
    <Section title={title} actions={all}>
      <StoryList state={{}} rank={rank} limit={limit} />
    </Section>
  );
}

export function Overview(): ReactNode {
  const admin = useCan()('admin');
  const latest = useQuery(read('GET /documents', { query: { limit: FEED_LENGTH } }));
  return (
    <Page title={t('Overview', '总览')} about={`${formatDay(dayOf(Date.now()))} · ${zoneName()}`}>
      <Loaded query={latest}>
        {({ items }) =>
          items.length ? (
            <>
              <Today />
              <Columns
                foot={<LiveFeed hits={items} />}
                side={
                  <>
                    <LatestAlerts />
                    <TopStories title={t('Rising', '正在升温')} rank="focus" limit={4} />
                  </>
                }
              >
                <TopStories title={t('Hot stories', '热点话题')} rank="attention" limit={6} />
              </Columns>
            </>
          ) : (
            <Suspense>
              <FirstSteps />
              {admin && <Link to="/welcome">{t('Get started in three steps', '三步上手')}</Link>}
            </Suspense>
          )
        }
      </Loaded>
    </Page>
  );
}
