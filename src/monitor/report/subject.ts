import type { Document } from '../../domain/document.ts';
import type { Monitor } from '../../domain/monitor.ts';
import { notFound, Problem } from '../../domain/problem.ts';
import type { Days, ReportRequest, ReportSubject } from '../../domain/report.ts';
import type { Selection } from '../../domain/selection.ts';
import type { Store } from '../../store/index.ts';
import { formatDay } from '../../text/zone.ts';
import { addDays, clamp, daysOf, MAX_DAYS, periodBefore } from './period.ts';

export interface Subject {
  name: string;
  monitor?: Monitor;
  /** The story that stands, if the one asked for was merged. */
  story?: number;
}

export async function findSubject(store: Store, { monitor, story }: ReportSubject): Promise<Subject> {
  if (monitor && !story) {
    const found = await store.monitors.get(monitor);
    return { name: found.name, monitor: found };
  }
  if (story && !monitor) {
    const [brief] = await store.stories.briefs([story]);
    if (!brief) throw notFound({ en: 'story', zh: '话题' });
    return { name: brief.headline, story: brief.id };
  }
  const message = { en: 'A report is about one monitor or one story.', zh: '请为报告指定一个监测方案或一个话题。' };
  throw new Problem('invalid', message, { details: { field: 'monitor' } });
}

/** The day on which a selection counts a document. */
export function dayOf({ published, time }: Pick<Document, 'published' | 'time'>, timezone: string): string {
  return published && !published.includes('T') ? published : formatDay(timezone, time);
}

async function lifeOf(store: Store, selection: Selection, today: string): Promise<Days> {
  const [first = today, last = today] = await Promise.all(
    (['oldest', 'newest'] as const).map(async (order) => {
      const [document] = (await store.search.scan(selection, { order, limit: 1 })).items;
      return document && dayOf(document, selection.timezone);
    }),
  );
  // One absurd date must not stretch the report past what it can show.
  const bounds = { from: addDays(today, 2 - MAX_DAYS), until: addDays(today, 1) };
  return { from: clamp(first, bounds), until: clamp(last, bounds) };
}

/** What a request is about, and when. `whole` says that the days are all of a story's. */
export async function scopeOf(
  store: Store,
  request: Omit<ReportRequest, 'language'>,
  timezone: string,
  now = Date.now(),
): Promise<{ subject: Subject; days: Days; whole: boolean }> {
  const today = formatDay(timezone, now);
  const named = daysOf(request, today);
  const subject = await findSubject(store, request);
  if (named || !subject.story) return { subject, days: named ?? periodBefore(today, 'week'), whole: false };
  return { subject, days: await lifeOf(store, { story: [subject.story], timezone }, today), whole: true };
}
