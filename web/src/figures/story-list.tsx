import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { respell } from '../../../src/domain/spelling.ts';
import type { StoryItem, StoryOrder } from '../../../src/domain/story.ts';
import type { Attention } from '../../../src/domain/trend.ts';
import { read } from '../api/queries.ts';
import { counted, formatNumber, t } from '../lib/i18n.ts';
import { type BrowseState, type Chosen, chosenBy } from '../screens/browse/state.ts';
import { Badge } from '../ui/badge.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Time } from '../ui/time.tsx';
import { Nothing } from './nothing.tsx';
import styles from './story-list.module.css';
import { ToneBar } from './tone-bar.tsx';

/** `attention` is the number of documents lately, and `focus` its growth. */
export type Rank = 'attention' | 'focus' | StoryOrder;

type Ranked = StoryItem & { trend?: Attention };

async function rankStories(chosen: Chosen, rank: Rank, limit: number): Promise<Ranked[]> {
  if (rank !== 'attention' && rank !== 'focus') {
    return (await read('GET /stories', { query: { ...chosen, order: rank, minDocuments: 2, limit } }).queryFn()).items;
  }
  const { hot, rising } = await read('GET /trends/stories', { query: { ...chosen, limit } }).queryFn();
  const trends = rank === 'attention' ? hot : rising;
  if (!trends.length) return [];
  const story = trends.map((trend) => trend.story);
  const { items } = await read('GET /stories', { query: { ...chosen, story, limit } }).queryFn();
  return trends.flatMap((trend) => items.filter(({ id }) => id === trend.story).map((item) => ({ ...item, trend })));
}

function Activity({ counts }: { counts: number[] }): ReactNode {
  const most = Math.max(1, ...counts);
  const bars = counts.map((count, at) => `M${at * 4 + 2} 20v-${1 + (19 * count) / most}`);
  return (
    <svg className={styles.activity} viewBox={`0 0 ${counts.length * 4} 20`} preserveAspectRatio="none" aria-hidden>
      <path d={bars.join('')} />
    </svg>
  );
}

function Measure({ trend, rank }: { trend: Attention; rank: Rank }): ReactNode {
  const [attention, growth] = [formatNumber(trend.attention), formatNumber(trend.growth)];
  return rank === 'focus' ? (
    <Badge hue={trend.focus ? 'warning' : 'neutral'}>{t(`Focus +${growth}`, `焦点度 +${growth}`)}</Badge>
  ) : (
    <Badge hue={trend.hot ? 'warning' : 'neutral'}>{t(`Attention ${attention}`, `关注度 ${attention}`)}</Badge>
  );
}

function noStories(rank: Rank): string {
  if (rank === 'focus') return t('No story is rising just now.', '目前没有正在升温的话题。');
  if (rank === 'attention') return t('No story has drawn attention lately.', '最近没有受到关注的话题。');
  return t('A story appears once two documents tell of one event.', '有两篇内容讲到同一件事时，就会形成话题。');
}

interface Props {
  state: BrowseState;
  rank?: Rank;
  /** Up to 100. */
  limit?: number;
  /** What stands before a story, in place of its rank. */
  lead?: (story: StoryItem) => ReactNode;
  /** Shown under a list that reached its limit. */
  more?: ReactNode;
}

/** The stories of any choice of documents, ranked. It runs to a panel's edges. */
export function StoryList({ state, rank = 'hot', limit = 10, lead, more }: Props): ReactNode {
  const chosen = chosenBy(state);
  const stories = useQuery({
    queryKey: ['stories', 'ranked', chosen, rank, limit],
    queryFn: () => rankStories(chosen, rank, limit),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={stories}>
      {(items) =>
        items.length ? (
          <>
            <ol className={`plain-list ${styles.stories}`} aria-busy={stories.isPlaceholderData}>
              {items.map((story, at) => (
                <li key={story.id}>
                  <span className={styles.rank}>{lead?.(story) ?? at + 1}</span>
                  <div>
                    <Link to="/stories/$id" params={{ id: String(story.id) }}>
                      {story.headline}
                    </Link>
                    <p className={`note ${styles.facts}`}>
                      {story.trend && <Measure trend={story.trend} rank={rank} />}
                      <span>{counted(story.documents, 'document', '条')}</span>
                      <span>{counted(story.sites, 'site', '个网站')}</span>
                      <Time value={story.last} />
                      <span className={styles.keywords}>
                        {respell(story.keywords.slice(0, 4), [story.headline]).join(' · ')}
                      </span>
                    </p>
                  </div>
                  <div className={styles.shape}>
                    <Activity counts={story.activity} />
                    <ToneBar tone={story.tone} />
                  </div>
                </li>
              ))}
            </ol>
            {items.length === limit && more}
          </>
        ) : (
          <Nothing>{noStories(rank)}</Nothing>
        )
      }
    </Loaded>
  );
}
