import {
  type InfiniteData,
  keepPreviousData,
  type UseInfiniteQueryResult,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import type { Paged } from '../../../../src/domain/document.ts';
import type { Hit } from '../../../../src/domain/selection.ts';
import { queryClient, read } from '../../api/queries.ts';
import { type BrowseState, chosenBy } from './state.ts';

/** `total` is what the count was when the page was read. */
type ResultPage = Paged<Hit> & { total: number };

export interface Results {
  list: UseInfiniteQueryResult<InfiniteData<ResultPage>>;
  total: number;
  /** Documents that have arrived since the list was read. */
  waiting: number;
  catchUp: () => void;
}

const RECHECK_MS = 500;

/** A list that follows the count need not count again. */
const JUST_COUNTED_MS = 100;

/**
 * The count is always live. The list follows it only while `mayMove` says so, since a list that moves under someone's
 * eyes or pointer makes them lose their place.
 */
export function useResults(state: BrowseState, mayMove: () => boolean): Results {
  const chosen = chosenBy(state);
  const listing = { ...chosen, order: state.order, fold: !state.reprints };
  const counting = read('GET /documents/count', { query: chosen });
  const count = useQuery(counting);
  const queryKey = ['results', listing];
  const list = useInfiniteQuery({
    queryKey,
    staleTime: 'static',
    placeholderData: keepPreviousData,
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page: ResultPage) => page.cursor,
    async queryFn({ pageParam: cursor }) {
      const [page, counted] = await Promise.all([
        read('GET /documents', { query: { ...listing, cursor } }).queryFn(),
        queryClient.fetchQuery({ ...counting, staleTime: JUST_COUNTED_MS }),
      ]);
      return { ...page, total: counted.count };
    },
  });

  function catchUp(): void {
    queryClient.setQueryData<InfiniteData<ResultPage>>(
      queryKey,
      (data) => data && { pages: data.pages.slice(0, 1), pageParams: data.pageParams.slice(0, 1) },
    );
    void list.refetch();
  }

  const behind = !list.isFetching && count.dataUpdatedAt > Math.max(list.dataUpdatedAt, list.errorUpdatedAt);
  const follow = useEffectEvent(() => mayMove() && catchUp());
  useEffect(() => {
    if (!behind) return;
    // Not at once: on coming back to a list, its place is restored only after this has run.
    const timer = setInterval(follow, RECHECK_MS);
    return () => clearInterval(timer);
  }, [behind]);

  const listed = list.data?.pages[0]?.total ?? 0;
  const total = count.data?.count ?? listed;
  return { list, total, waiting: list.isFetching || mayMove() ? 0 : Math.max(0, total - listed), catchUp };
}
