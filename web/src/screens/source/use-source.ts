import { useSuspenseQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import type { ReplyOf } from '../../../../src/api/contract.ts';
import { read } from '../../api/queries.ts';

export function sourceQuery(id: string): ReturnType<typeof read<'GET /sources/{id}'>> {
  return read('GET /sources/{id}', { params: { id: Number(id) } });
}

/** The source that the address names. Its frame has loaded it already. */
export function useSource(): ReplyOf<'GET /sources/{id}'> {
  return useSuspenseQuery(sourceQuery(useParams({ from: '/sources/$id' }).id)).data;
}
