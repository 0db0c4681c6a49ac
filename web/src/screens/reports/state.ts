import { REPORT_PERIODS, type ReportRequest } from '../../../../src/domain/report.ts';
import { isBareDate } from '../../lib/time.ts';
import { idsFrom, listFrom } from '../../lib/url-state.ts';

/** The address holds the whole report, so that a message can link to it. */
export interface ReportsState extends Partial<ReportRequest> {
  tab?: 'schedules';
}

export function readReportsState(search: Record<string, unknown>): ReportsState {
  const story = idsFrom(search.story)?.[0];
  const from = isBareDate(search.from) ? search.from : undefined;
  return {
    monitor: story ? undefined : idsFrom(search.monitor)?.[0],
    story,
    period: from ? undefined : listFrom(search.period, REPORT_PERIODS)?.[0],
    from,
    until: from && isBareDate(search.until) ? search.until : undefined,
    language: listFrom(search.language, ['en', 'zh'] as const)?.[0],
    tab: listFrom(search.tab, ['schedules'] as const)?.[0],
  };
}
