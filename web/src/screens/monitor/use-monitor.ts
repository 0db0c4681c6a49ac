import { useSuspenseQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import type { AnnotationChanges, Monitor, MonitorChanges } from '../../../../src/domain/monitor.ts';
import { queryClient, read, refreshResource, send } from '../../api/queries.ts';

export function monitorQuery(id: string): ReturnType<typeof read<'GET /monitors/{id}'>> {
  return read('GET /monitors/{id}', { params: { id: Number(id) } });
}

/** The monitor that the address names. Its frame has loaded it already. */
export function useMonitor(): Monitor {
  return useSuspenseQuery(monitorQuery(useParams({ from: '/monitors/$id' }).id)).data;
}

export function changeMonitor({ id }: Pick<Monitor, 'id'>, body: MonitorChanges): Promise<Monitor> {
  return send('PATCH /monitors/{id}', { params: { id }, body });
}

/** For when a monitor's matches have changed though no document has. */
export function refreshMatches(): Promise<unknown> {
  // A list of results is static, which neither invalidating nor refetching by key would reach.
  const lists = queryClient.getQueryCache().findAll({ queryKey: ['results'] });
  const reread = lists.map((list) => (list.isActive() ? list.fetch() : queryClient.getQueryCache().remove(list)));
  return Promise.allSettled([...reread, ...['documents', 'stories', 'trends'].map(refreshResource)]);
}

export async function annotate(id: number, documentId: number, changes: AnnotationChanges): Promise<void> {
  await send('PATCH /monitors/{id}/documents', { params: { id }, body: { ids: [documentId], ...changes } });
  await refreshMatches();
}
