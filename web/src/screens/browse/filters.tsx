import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Sentiment } from '../../../../src/domain/document.ts';
import { read, steadily } from '../../api/queries.ts';
import { formatNumber, t } from '../../lib/i18n.ts';
import { ToneMark } from '../../ui/badge.tsx';
import { type Choice, Count, FilterGroup } from './filter-group.tsx';
import { type ListFilter, monitorsQuery, toggled, useFilterNames } from './filter-names.ts';
import { PeriodFilter } from './period-filter.tsx';
import { type BrowseState, type Change, chosenBy } from './state.ts';

const FACETS = ['sentiment', 'category', 'subcategory', 'story', 'site', 'kind', 'lang'] as const;

interface Props {
  state: BrowseState;
  change: Change;
}

function MonitorFilter({ state, change }: Props): ReactNode {
  const monitors = useQuery(monitorsQuery).data?.items ?? [];
  const choices = monitors.map(({ id, name }) => {
    const chosen = state.monitor === id;
    const only = { monitor: id, rival: undefined, view: undefined };
    return {
      key: id,
      name,
      chosen,
      count: <Count state={chosen ? state : { ...state, ...only }} />,
      toggle: () => change(chosen ? { ...only, monitor: undefined } : only),
    };
  });
  return <FilterGroup title={t('Monitor', '监测方案')} choices={choices} />;
}

export function Filters({ state, change }: Props): ReactNode {
  const facets = useQuery(
    steadily('GET /documents/facets', { query: { ...chosenBy(state), facet: [...FACETS] } }),
  ).data;
  const tags = useQuery(read('GET /tags', { query: { limit: 30 } })).data?.items ?? [];
  const stories = facets?.story?.filter(({ count }) => count > 1) ?? [];
  const names = useFilterNames(
    state,
    stories.map(({ value }) => Number(value)),
  );

  function group(
    filter: ListFilter,
    found: (string | number)[],
    countOf: (value: string | number) => ReactNode,
  ): ReactNode {
    const chosen: (string | number)[] = state[filter] ?? [];
    // What is chosen stays listed with nothing left in it, or it could not be switched off.
    const choices = [...new Set([...found, ...chosen])].map(
      (value): Choice => ({
        key: value,
        name: names[filter].nameOf(value),
        mark: filter === 'sentiment' && <ToneMark tone={value as Sentiment} />,
        count: countOf(value),
        chosen: chosen.includes(value),
        toggle: () => change(toggled(state, filter, value)),
      }),
    );
    return <FilterGroup key={filter} title={names[filter].title} choices={choices} />;
  }

  return (
    <div className="stack">
      <PeriodFilter state={state} change={change} />
      <MonitorFilter state={state} change={change} />
      {FACETS.filter((facet) => facet !== 'subcategory' || state.category || state.subcategory).map((facet) =>
        group(
          facet,
          (facet === 'story' ? stories : (facets?.[facet] ?? [])).map(({ value }) => value),
          (value) => formatNumber(facets?.[facet]?.find((each) => each.value === value)?.count ?? 0),
        ),
      )}
      {group(
        'tag',
        tags.map(({ tag }) => tag),
        (tag) => (
          <Count state={{ ...state, tag: [String(tag)] }} />
        ),
      )}
    </div>
  );
}
