import type { ReactNode } from 'react';
import { DROP_REASONS, type DropReason, type Run, type Source, type SourceKind } from '../../../../src/domain/source.ts';
import { formatNumber, t } from '../../lib/i18n.ts';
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
  }[kind];
}

function dropName(reason: DropReason): string {
  return {
    robots: t('barred by robots.txt', '被 robots.txt 禁止'),
    scope: t('out of scope', '超出范围'),
    duplicate: t('duplicate', '重复'),
    'too-large': t('too large', '过大'),
    'off-topic': t('off topic', '与主题无关'),
    unreadable: t('unreadable', '无法读取'),
    failed: t('failed', '抓取失败'),
  }[reason];
}

/** "12 new · 14 fetched · 2 duplicate": what a run brought, and why the rest was dropped. */
export function runSummary({ tallies }: Run): string {
  const counts: [number | undefined, string][] = [
    [tallies.stored ?? 0, t('new', '新增')],
    [tallies.revised || undefined, t('revised', '更新')],
    [tallies.fetched || undefined, t('fetched', '抓取')],
    ...DROP_REASONS.map((reason): [number | undefined, string] => [tallies[reason] || undefined, dropName(reason)]),
  ];
  return counts
    .flatMap(([count, name]) =>
      count === undefined ? [] : t(`${formatNumber(count)} ${name}`, `${name} ${formatNumber(count)}`),
    )
    .join(' · ');
}
