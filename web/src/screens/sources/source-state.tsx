import type { ReactNode } from 'react';
import { type Run, type Source, type SourceKind, TALLY_NAMES, type Tally } from '../../../../src/domain/source.ts';
import { formatNumber, say, t } from '../../lib/i18n.ts';
import { Badge, type Hue } from '../../ui/badge.tsx';
import { Time } from '../../ui/time.tsx';

export type SourceState = 'waiting' | 'collecting' | 'healthy' | 'degraded' | 'quiet' | 'failing' | 'paused';

export const isCollecting = ({ lastRun }: Source): boolean => lastRun !== undefined && lastRun.finishedAt === undefined;

export function stateOf(source: Source): SourceState {
  const { paused, lastRun, health } = source;
  if (paused) return 'paused';
  if (!lastRun) return 'waiting';
  if (lastRun.error) return 'failing';
  if (isCollecting(source)) return 'collecting';
  return health.state === 'ok' || health.state === 'new' ? 'healthy' : health.state;
}

export const needsAttention = (source: Source): boolean => ['degraded', 'quiet', 'failing'].includes(stateOf(source));

export function stateName(state: SourceState): string {
  return {
    waiting: t('Waiting', '等待中'),
    collecting: t('Collecting', '采集中'),
    healthy: t('Healthy', '正常'),
    degraded: t('Degraded', '部分异常'),
    quiet: t('Quiet', '久无更新'),
    failing: t('Failing', '出错'),
    paused: t('Paused', '已暂停'),
  }[state];
}

const HUES: Record<SourceState, Hue> = {
  waiting: 'neutral',
  collecting: 'accent',
  healthy: 'positive',
  degraded: 'warning',
  quiet: 'warning',
  failing: 'negative',
  paused: 'neutral',
};

export function StateBadge({ source }: { source: Source }): ReactNode {
  const state = stateOf(source);
  return <Badge hue={HUES[state]}>{stateName(state)}</Badge>;
}

export function sourceName({ name, url, via }: Source): string {
  return name ?? via?.keywords ?? new URL(url).host;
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

export const tierName = (tier: number): string => t(`Tier ${tier}`, `${tier} 级`);

/** "News site · Trade press · Tier 2". */
export function sourceFacts({ kind, group, tier }: Source): string {
  return [kind !== 'unknown' && sourceKindName(kind), group, tier && tierName(tier)].filter(Boolean).join(' · ');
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

export function NextRun({ source: { paused, lastRun, nextRunAt } }: { source: Source }): ReactNode {
  if (paused || lastRun?.finishedAt === undefined) return '—';
  return nextRunAt > Date.now() ? <Time value={nextRunAt} /> : t('Due now', '即将开始');
}
