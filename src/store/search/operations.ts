import type { Document, Paged } from '../../domain/document.ts';
import type { Dimension, Facet, FacetCounts, Hit, Order, Selection, Tally } from '../../domain/selection.ts';
import { loadDocuments } from '../documents/load.ts';
import { read, type Session } from '../engine/session.ts';
import { asMatched, shownQuery } from '../monitors/selecting.ts';
import { slicesOf } from './columns.ts';
import { foldedPage } from './fold.ts';
import { loadHits } from './hits.ts';
import { type PageRequest, pageInOrder } from './paging.ts';
import { type Plan, planOf } from './plan.ts';
import { pageByRelevance } from './ranking.ts';
import { loadFacts } from './subjects.ts';
import { tallyAll } from './tally.ts';

const HITS_PER_PAGE = 20;
const DOCUMENTS_PER_SCAN = 500;
const VALUES_PER_FACET = 50;

export interface ListOptions {
  /** `arrival` is by id: the order for reading everything, since no document ever moves in it. */
  order?: Order | 'arrival';
  limit?: number;
  cursor?: string;
  /** For a list: each text once, with its other selected copies counted under it. */
  fold?: boolean;
}

/** A monitor that does not exist is a mistake, and not an empty result. */
async function checkedPlan(session: Session, selection: Selection): Promise<Plan> {
  await shownQuery(session, selection);
  return planOf(session, selection);
}

function pageOfIds(session: Session, selection: Selection, plan: Plan, options: ListOptions): Promise<Paged<number>> {
  const { order = 'newest', limit = HITS_PER_PAGE, cursor } = options;
  if (order !== 'relevance') return pageInOrder(session, plan, order, { limit, cursor });
  return plan.query.wanted.length
    ? pageByRelevance(session, selection, plan.query, { limit, cursor })
    : pageInOrder(session, plan, 'newest', { limit, cursor });
}

/** A facet's counts ignore its own filter, so that they show what choosing another value would give. */
async function countFacets(
  session: Session,
  selection: Selection,
  facets: Facet[],
  limit = VALUES_PER_FACET,
): Promise<FacetCounts> {
  const filtered = facets.filter((facet) => selection[facet]?.length);
  const passes = [
    { selection, facets: facets.filter((facet) => !filtered.includes(facet)) },
    ...filtered.map((facet) => ({ selection: { ...selection, [facet]: undefined }, facets: [facet] })),
  ];
  const counts: FacetCounts = {};
  for (const pass of passes.filter(({ facets }) => facets.length)) {
    const groupings = pass.facets.map((facet) => [facet]);
    const tallies = await tallyAll(session, await checkedPlan(session, pass.selection), groupings);
    for (const [index, facet] of pass.facets.entries()) {
      const rows = tallies[index]?.rows.flatMap(({ values: [value = null], count }) =>
        value === null ? [] : { value, count },
      );
      counts[facet] = rows?.slice(0, limit);
    }
  }
  return counts;
}

/** Each of these throws a Problem if the selection's query has a mistake. */
export const search = {
  check: read(async (session, selection: Selection): Promise<void> => void (await checkedPlan(session, selection))),

  /** A page of results, newest first unless told otherwise. */
  list: read(async (session, selection: Selection, options: ListOptions = {}): Promise<Paged<Hit>> => {
    const { wanted } = await shownQuery(session, selection);
    const plan = planOf(session, selection);
    const { order, fold, limit = HITS_PER_PAGE, cursor } = options;
    const readPage = (request: PageRequest): Promise<Paged<number>> =>
      pageOfIds(session, selection, plan, { order, ...request });
    const { folded, ...page } = fold
      ? await foldedPage(session, plan, { limit, cursor }, readPage)
      : { ...(await readPage({ limit, cursor })), folded: undefined };
    const lit = { ...plan.query, wanted: [...plan.query.wanted, ...wanted] };
    const hits = await loadHits(session, lit, page.items, selection);
    return { ...page, items: folded ? hits.map((hit) => ({ ...hit, folded: folded.get(hit.document.id) })) : hits };
  }),

  /** A large page of whole documents, in order of arrival unless told otherwise. */
  scan: read(async (session, selection: Selection, options: ListOptions = {}): Promise<Paged<Document>> => {
    const { order = 'arrival', limit = DOCUMENTS_PER_SCAN, cursor } = options;
    const page = await pageOfIds(session, selection, await checkedPlan(session, selection), { order, limit, cursor });
    return { ...page, items: await asMatched(session, selection, await loadDocuments(session, page.items)) };
  }),

  count: read(async (session, selection: Selection): Promise<number> => {
    let total = 0;
    for await (const { count } of slicesOf(session, await checkedPlan(session, selection), [])) total += count;
    return total;
  }),

  /** One tally for each grouping, such as `[['day', 'sentiment'], ['site']]`, all in one pass. */
  tally: read(
    async (session, selection: Selection, groupings: Dimension[][]): Promise<Tally[]> =>
      tallyAll(session, await checkedPlan(session, selection), groupings),
  ),

  facets: read(countFacets),

  /** Documents as the live matcher takes them. */
  facts: read(loadFacts),
};
