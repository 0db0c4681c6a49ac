import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { DocumentKind, Sentiment } from '../../../../src/domain/document.ts';
import type { Facet, FacetCounts } from '../../../../src/domain/selection.ts';
import { read } from '../../api/queries.ts';
import { sourcesQuery } from '../../api/sources.ts';
import { t } from '../../lib/i18n.ts';
import { kindName, languageName, toneName } from '../../lib/names.ts';
import { ToneMark } from '../../ui/badge.tsx';
import { sourceName } from '../sources/source-state.tsx';
import { FilterGroup } from './filter-group.tsx';
import { PeriodFilter } from './period-filter.tsx';
import { type BrowseState, type Change, chosenBy, countFilters } from './state.ts';

type Value = string | number;

interface Group {
  facet: Facet;
  title: string;
  nameOf?: (value: Value) => string;
  /** Left out until something in it is chosen, as by a link from another screen. */
  hidden?: boolean;
}

interface Props {
  state: BrowseState;
  change: Change;
}

function FacetGroup({ group, counts, state, change }: Props & { group: Group; counts?: FacetCounts }): ReactNode {
  const { facet, title, nameOf = String, hidden } = group;
  const chosen: Value[] = state[facet] ?? [];
  const found = new Map(counts?.[facet]?.map(({ value, count }) => [value, count]));
  // What is chosen stays listed with nothing left in it, or it could not be switched off.
  const values = [...new Set([...found.keys(), ...chosen])];
  if (!chosen.length && (hidden || !values.length)) return null;
  const choices = values.map((value) => ({
    key: value,
    name: nameOf(value),
    mark: facet === 'sentiment' && <ToneMark tone={value as Sentiment} />,
    count: found.get(value) ?? 0,
    chosen: chosen.includes(value),
    toggle: () =>
      change({ [facet]: chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value] }),
  }));
  return <FilterGroup title={title} choices={choices} />;
}

export function Filters({ state, change }: Props): ReactNode {
  const navigate = useNavigate();
  const facets = useQuery({
    ...read('GET /documents/facets', { query: chosenBy(state) }),
    placeholderData: keepPreviousData,
  });
  const sources = useQuery({ ...sourcesQuery, enabled: state.sourceId !== undefined }).data?.items;

  function nameSource(id: Value): string {
    const source = sources?.find((each) => each.id === id);
    return source ? sourceName(source) : `#${id}`;
  }

  const groups: Group[] = [
    { facet: 'sourceId', title: t('Source', '来源'), nameOf: nameSource, hidden: true },
    { facet: 'story', title: t('Story', '话题'), nameOf: (id) => `#${id}`, hidden: true },
    { facet: 'sentiment', title: t('Tone', '情感'), nameOf: (tone) => toneName(tone as Sentiment) },
    { facet: 'category', title: t('Category', '分类') },
    { facet: 'subcategory', title: t('Subcategory', '子分类'), hidden: !state.category },
    { facet: 'site', title: t('Site', '网站') },
    { facet: 'kind', title: t('Kind', '类型'), nameOf: (kind) => kindName(kind as DocumentKind) },
    { facet: 'lang', title: t('Language', '语言'), nameOf: (code) => languageName(String(code)) },
  ];
  const { q, order, reprints } = state;
  return (
    <div className="stack">
      <PeriodFilter state={state} change={change} />
      {groups.map((group) => (
        <FacetGroup key={group.facet} group={group} counts={facets.data} state={state} change={change} />
      ))}
      {countFilters(state) > 0 && (
        <Button onClick={() => navigate({ to: '/documents', search: { q, order, reprints } })}>
          {t('Clear the filters', '清除筛选')}
        </Button>
      )}
    </div>
  );
}
