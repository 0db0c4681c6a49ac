import { useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Button, Segmented } from 'antd';
import { type ReactNode, useState } from 'react';
import { read } from '../../api/queries.ts';
import { type Rank, StoryList } from '../../figures/story-list.tsx';
import { t } from '../../lib/i18n.ts';
import { Page } from '../../ui/page.tsx';
import { SearchBox } from '../browse/search-box.tsx';
import { mistakeIn } from '../browse/search-mistake.ts';
import { chosenBy } from '../browse/state.ts';
import { Scope } from '../statistics/scope.tsx';
import type { StoriesState } from './state.ts';
import styles from './stories.module.css';

const LIMITS = { first: 25, most: 100 };

function useMeaning(rank: Rank): string | undefined {
  const thresholds = useQuery(read('GET /trends/thresholds')).data;
  if (!thresholds) return undefined;
  const { attentionHours: hours, focusHours } = thresholds;
  const meanings: Partial<Record<Rank, string>> = {
    attention: t(`Attention counts the documents of the last ${hours} hours.`, `关注度是最近 ${hours} 小时的内容数。`),
    focus: t(
      `Focus is the rise in attention over ${focusHours} hours.`,
      `焦点度是关注度在 ${focusHours} 小时内的增量。`,
    ),
  };
  return meanings[rank];
}

export function Stories(): ReactNode {
  const { rank = 'attention', ...state } = useSearch({ from: '/stories' });
  const navigate = useNavigate({ from: '/stories' });
  const change = (changes: StoriesState): unknown => navigate({ search: (before) => ({ ...before, ...changes }) });
  const [limit, setLimit] = useState(LIMITS.first);
  const mistake = mistakeIn(useQuery(read('GET /documents/count', { query: chosenBy(state) })).error);
  const meaning = useMeaning(rank);
  const ranks: { value: Rank; label: string }[] = [
    { value: 'attention', label: t('Attention', '关注度') },
    { value: 'focus', label: t('Focus', '焦点度') },
    { value: 'largest', label: t('Size', '规模') },
    { value: 'negative', label: t('Negative', '负面') },
    { value: 'newest', label: t('New', '最新') },
  ];
  // A search is for a story of any age, and attention would hide all but today's.
  const search = (q: string): unknown => change({ q: q || undefined, ...(q && meaning && { rank: 'largest' }) });
  const more = limit < LIMITS.most && (
    <div className={styles.more}>
      <Button onClick={() => setLimit(LIMITS.most)}>{t('Show more', '加载更多')}</Button>
    </div>
  );
  return (
    <Page
      title={t('Stories', '话题')}
      about={t('The documents about one event, together.', '讲同一件事的内容归为一个话题。')}
    >
      <SearchBox query={state.q ?? ''} mistake={mistake} onSearch={search} />
      <Scope state={state} change={change} />
      {!mistake && (
        <section className="panel" aria-label={t('Stories', '话题')}>
          <div className={`row padded ${styles.ranks}`}>
            <Segmented<Rank>
              size="small"
              aria-label={t('Rank by', '排序依据')}
              options={ranks}
              value={rank}
              onChange={(value) => change({ rank: value })}
            />
            <p className="note">{meaning}</p>
          </div>
          <StoryList state={state} rank={rank} limit={limit} more={more} />
        </section>
      )}
    </Page>
  );
}
