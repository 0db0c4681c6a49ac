import { useQuery } from '@tanstack/react-query';
import type { ReplyOf } from '../../../../src/api/contract.ts';
import { read, steadily } from '../../api/queries.ts';

export type Voice = ReplyOf<'GET /monitors/{id}/voice'>['items'][number];

export const WEEK = '7d';

/** A monitor's subject and then its rivals since some time, and its alerts that wait. */
export function useFigures(id: number, from: string): { voices?: Voice[]; openAlerts?: number } {
  const voice = useQuery(steadily('GET /monitors/{id}/voice', { params: { id }, query: { from } }));
  const alerts = useQuery(read('GET /alerts/count', { query: { monitor: [id], acknowledged: false } }));
  return { voices: voice.data?.items, openAlerts: alerts.data?.count };
}
