import type { ReactNode } from 'react';
import { type Run, type Source, type SourceKind, TALLY_NAMES, type Tally } from '../../../../src/domain/source.ts';
import { formatNumber, say, t } from '../../lib/i18n.ts';
import { Badge, type Hue } from '../../ui/badge.tsx';

export type SourceState = 'waiting' | 'collecting' | 'healthy' | 'failing' | 'paused';

export function stateOf({ paused, lastRun }: Source): SourceState {
  if (paused) return 'paused';
  if (!lastRun) return 'waiting';
  if (lastRun.error) return 'failing';
  return lastRun.finishedAt === undefined ? 'collecting' : 'healthy';
}

export function stateName(state: SourceState): string {
  return {
    waiting: t('Waiting', '等待中'),
    collecting: t('Collecting', '采集中'),
    healthy: t('Up to date', '正常'),
    failing: t('Failing', '出错'),
    paused: t('Paused', '已暂停'),
  }[state];
}

const HUES: Record<SourceState, Hue> = {
  waiting: 'neutral',
  collecting: 'accent',
  healthy: 'positive',
  failing: 'negative',
  paused: 'warning',
};

export function StateBadge({ source }: { source: Source }): ReactNode {
  const state = stateOf(source);
  return <Badge hue={HUES[state]}>{stateName(state)}</Badge>;
}

export function sourceName({ name, url }: Source): string {
  return name ?? new URL(url).host;
}

export function sourceKindName(kind: SourceKind): string {
  return {
    unknown: t('Not read yet', '尚未识别'),
    site: t('News site', '新闻网站'),
    feed: t('Feed', '订阅源'),
    sitemap: t('Sitemap', '站点地图'),
    forum: t('Forum', '论坛'),
    page: t('Single page', '单个网页'),
    search: t('Search', '搜索引擎'),
    social: t('Social', '社交平台'),
  }[kind];
}

/** "14 fetched · 12 stored · 2 too large": what a run brought, and why the rest was dropped. */
export function runSummary({ tallies }: Run): string {
  const counted = (Object.keys(TALLY_NAMES) as Tally[]).filter((tally) => tallies[tally] || tally === 'stored');
  return counted
    .map((tally) => {
      const [count, name] = [formatNumber(tallies[tally] ?? 0), say(TALLY_NAMES[tally])];
      return t([count, name], [name, count]).join('\u00a0');
    })
    .join(' · ');
}
