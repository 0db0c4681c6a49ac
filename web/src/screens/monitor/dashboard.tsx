import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { Segmented } from 'antd';
import type { ReactNode } from 'react';
import { Breakdown } from '../../figures/breakdown.tsx';
import { Columns, Figure } from '../../figures/figure.tsx';
import { HotSpots } from '../../figures/hot-spots.tsx';
import { KeywordCloud } from '../../figures/keyword-cloud.tsx';
import { StoryList } from '../../figures/story-list.tsx';
import { TimeChart } from '../../figures/time-chart.tsx';
import { t } from '../../lib/i18n.ts';
import { Section } from '../../ui/page.tsx';
import { Tiles } from '../monitors/tiles.tsx';
import { WEEK } from '../monitors/use-figures.ts';
import styles from './monitor.module.css';
import { ShareOfVoice } from './share-of-voice.tsx';
import { useMonitor } from './use-monitor.ts';

const DAY = '24h';

export function Dashboard(): ReactNode {
  const monitor = useMonitor();
  const { from = WEEK } = useSearch({ from: '/monitors/$id/' });
  const navigate = useNavigate({ from: '/monitors/$id/' });
  const state = { monitor: monitor.id, from };
  const overTime = t('Volume and tone', '声量与情感');
  return (
    <>
      <div className={`row ${styles.apart}`}>
        <Segmented
          aria-label={t('Period', '时段')}
          value={from}
          onChange={(age) => navigate({ search: { from: age }, resetScroll: false })}
          options={[
            { value: DAY, label: t('24 hours', '24 小时') },
            ...[7, 30, 365].map((days) => ({ value: `${days}d`, label: t(`${days} days`, `${days} 天`) })),
          ]}
        />
        <Link to="/statistics" search={state}>
          {t('More periods and statistics', '更多时段和统计')}
        </Link>
      </div>
      <div className="panel">
        <Tiles monitor={monitor} from={from} />
      </div>
      <Columns
        side={
          <>
            <ShareOfVoice monitor={monitor} from={from} />
            <Figure title={t('Top sites', '主要网站')}>
              <Breakdown state={state} by="site" rows={6} />
            </Figure>
            <Figure title={t('Keywords', '关键词云')}>
              <KeywordCloud state={state} limit={30} />
            </Figure>
          </>
        }
      >
        <Figure title={overTime}>
          <TimeChart state={state} label={overTime} unit={from === DAY ? 'hour' : undefined} height={200} />
        </Figure>
        <Section title={t('Stories', '话题')}>
          <StoryList state={state} limit={6} />
        </Section>
        <Section title={t('Hot spots', '热点')} about={t('Matches that are alike, grouped', '按内容相似程度归并')}>
          {/* They are worked out once, which must be after the monitor has been filled. */}
          {monitor.fillJob === undefined && <HotSpots state={state} limit={5} />}
        </Section>
      </Columns>
    </>
  );
}
