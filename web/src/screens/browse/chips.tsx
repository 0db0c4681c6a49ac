import { CloseOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { MatchView } from '../../../../src/domain/monitor.ts';
import { t } from '../../lib/i18n.ts';
import { formatDay, isAge } from '../../lib/time.ts';
import { type ListFilter, monitorsQuery, toggled, useFilterNames } from './filter-names.ts';
import styles from './filters.module.css';
import { ageName } from './period-filter.tsx';
import { type BrowseState, type Change, countFilters, readBrowseState } from './state.ts';

type Chip = [title: string, name: string | undefined, off: BrowseState];

function periodName({ from, until }: BrowseState): string | undefined {
  const spell = (moment: string, minute: string): string =>
    `${formatDay(moment.slice(0, 10), Date.now())}${moment.includes('T') ? ` ${moment.slice(11)}:${minute}` : ''}`;
  const [start, end] = [isAge(from) ? ageName(from) : from && spell(from, '00'), until && spell(until, '59')];
  if (start && end) return start === end ? start : `${start} – ${end}`;
  if (end) return t(`until ${end}`, `截至 ${end}`);
  return !start || isAge(from) ? start : t(`from ${start}`, `${start} 起`);
}

function viewName(view: MatchView): string {
  return {
    shown: t('shown', '显示中'),
    filtered: t('not relevant', '不相关'),
    excluded: t('excluded', '已排除'),
    pinned: t('pinned', '已置顶'),
    annotated: t('with a note', '有备注'),
    all: t('all', '全部'),
  }[view];
}

function useChips(state: BrowseState): Chip[] {
  const names = useFilterNames(state);
  const monitor = useQuery(monitorsQuery).data?.items.find(({ id }) => id === state.monitor);
  const { rival, view, keyword, dated, reprints, reprintOf } = state;
  const datedName = { day: t('given', '有日期'), time: t('with its hour', '有具体时间'), none: t('none', '无') };
  const idName = (id?: number): string | undefined => (id ? `#${id}` : undefined);
  return [
    [t('Time', '时间'), periodName(state), { from: undefined, until: undefined, dated: undefined }],
    [t('Date', '日期'), dated && datedName[dated], { dated: undefined }],
    [
      t('Monitor', '监测方案'),
      monitor?.name ?? idName(state.monitor),
      { monitor: undefined, rival: undefined, view: undefined },
    ],
    [t('Rival', '竞品'), monitor?.rivals.find(({ id }) => id === rival)?.name ?? idName(rival), { rival: undefined }],
    [t('Matches', '匹配内容'), view && viewName(view), { view: undefined }],
    [t('Keyword', '关键词'), keyword?.join(', '), { keyword: undefined }],
    [t('Reprints', '转载'), reprints === 'none' ? t('left out', '不计入') : undefined, { reprints: undefined }],
    [t('Reprints of', '转载自'), idName(reprintOf), { reprintOf: undefined }],
    ...(Object.keys(names) as ListFilter[]).flatMap((filter) =>
      (state[filter] ?? []).map(
        (value): Chip => [names[filter].title, names[filter].nameOf(value), toggled(state, filter, value)],
      ),
    ),
  ];
}

/** Every filter that is on, including those that only a link can set. A click takes one off. */
export function Chips({ state, change }: { state: BrowseState; change: Change }): ReactNode {
  const chips = useChips(state).filter(([, name]) => name);
  if (!countFilters(state)) return null;
  const { q, order, reprints } = state;
  return (
    <div className="row">
      {chips.map(([title, name, off]) => (
        <button
          key={`${title} ${name}`}
          type="button"
          className={styles.chip}
          title={t('Take this filter off', '去掉此筛选条件')}
          onClick={() => change(off)}
        >
          {title} <b>{name}</b> <CloseOutlined aria-hidden />
        </button>
      ))}
      {chips.length > 1 && (
        <Button
          type="link"
          size="small"
          onClick={() => change(readBrowseState({ q, order, reprints: reprints === 'all' ? reprints : undefined }))}
        >
          {t('Clear the filters', '清除筛选')}
        </Button>
      )}
    </div>
  );
}
