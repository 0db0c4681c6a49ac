import { useQuery } from '@tanstack/react-query';
import type { DocumentKind, Sentiment } from '../../../../src/domain/document.ts';
import type { Facet } from '../../../../src/domain/selection.ts';
import { useCategoryName } from '../../api/categories.ts';
import { read, steadily } from '../../api/queries.ts';
import { sourcesQuery } from '../../api/sources.ts';
import { t } from '../../lib/i18n.ts';
import { kindName, languageName, toneName } from '../../lib/names.ts';
import { sourceName } from '../sources/source-state.tsx';
import type { BrowseState } from './state.ts';

/** A filter that takes any number of values. */
export type ListFilter = Facet | 'tag';

type Names = Record<ListFilter, { title: string; nameOf: (value: string | number) => string }>;

export const monitorsQuery = read('GET /monitors');

/** What each filter and its values are called. `stories` are those to name besides the chosen ones. */
export function useFilterNames(state: BrowseState, stories: number[] = []): Names {
  const categoryName = useCategoryName();
  const id = [...new Set([...(state.story ?? []), ...stories])].sort((a, b) => a - b);
  const briefs = useQuery({ ...steadily('GET /stories/briefs', { query: { id } }), enabled: id.length > 0 }).data
    ?.items;
  const sources = useQuery({ ...sourcesQuery, enabled: state.sourceId !== undefined }).data?.items;
  return {
    sentiment: { title: t('Tone', '情感'), nameOf: (tone) => toneName(tone as Sentiment) },
    category: { title: t('Category', '分类'), nameOf: (code) => categoryName(String(code)) },
    subcategory: { title: t('Subcategory', '子分类'), nameOf: (code) => categoryName(String(code)) },
    story: { title: t('Story', '话题'), nameOf: (id) => briefs?.find((each) => each.id === id)?.headline ?? `#${id}` },
    site: { title: t('Site', '网站'), nameOf: String },
    kind: { title: t('Kind', '类型'), nameOf: (kind) => kindName(kind as DocumentKind) },
    lang: { title: t('Language', '语言'), nameOf: (code) => languageName(String(code)) },
    tag: { title: t('Tag', '标签'), nameOf: String },
    sourceId: {
      title: t('Source', '来源'),
      nameOf: (id) => sources?.filter((each) => each.id === id).map(sourceName)[0] ?? `#${id}`,
    },
  };
}

/** The change that switches one value of a filter on or off. */
export function toggled(state: BrowseState, filter: ListFilter, value: string | number): BrowseState {
  const chosen: (string | number)[] = state[filter] ?? [];
  return { [filter]: chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value] };
}
