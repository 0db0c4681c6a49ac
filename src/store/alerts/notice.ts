import { sql } from 'kysely';
import { isNews } from '../../analyze/news.ts';
import { OWN } from '../../domain/monitor.ts';
import { DAY_MS } from '../../text/zone.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { DATED } from '../schema/documents.ts';
import { VISIBILITY } from '../schema/monitors.ts';
import type { Lead } from './evidence.ts';

/** A source with no tier ranks as an ordinary outlet. */
export const USUAL_TIER = 3;

/** A match that is news. */
export interface Notice extends Lead {
  monitor_id: number;
  story: number;
  prominent: number;
  site: string | null;
  reprint_of: number | null;
  tier: number;
  time: number;
}

interface Unseen extends Notice {
  visibility: number;
  dated: number;
  fetched_at: number;
  imported: number;
  created_at: number | null;
  caught_up_at: number | null;
}

function isFresh({ dated, time, fetched_at, imported, created_at, caught_up_at }: Unseen, now: number): boolean {
  if (imported || created_at === null) return false;
  const publishedBy = dated === DATED.no ? undefined : time + (dated === DATED.day ? DAY_MS : 0);
  return isNews(
    { publishedBy, fetchedAt: fetched_at, watchedSince: created_at, caughtUpAt: caught_up_at ?? undefined },
    now,
  );
}

/** Takes the matches of these documents that the rules have yet to see, and gives those that are news and shown. */
export function noticeMatches({ db }: Session, ids: number[]): Promise<Notice[]> {
  const now = Date.now();
  return inChunks(ids, async (chunk) => {
    const { rows } = await sql<Unseen>`
      select m.monitor_id, m.document_id, m.prominent, m.tone, m.evidence_at, m.visibility, d.story, d.site, d.reprint_of,
        d.time, d.dated, d.fetched_at, d.imported, coalesce(s.tier, ${sql.lit(USUAL_TIER)}) as tier, s.created_at, g.caught_up_at
      from matches m join documents d on d.id = m.document_id
        left join sources s on s.id = d.source_id left join source_gaps g on g.source_id = s.id and g.since = 0
      where m.document_id in (${sql.join(chunk)}) and m.unseen = 1 and m.party = ${sql.lit(OWN)}`.execute(db);
    if (!rows.length) return [];
    const news = rows.filter((row) => isFresh(row, now));
    const unseen = db.updateTable('matches').where('unseen', '=', 1);
    const newIds = [...new Set(news.map((row) => row.document_id))];
    if (news.length)
      await unseen
        .set({ noticed_at: sql`coalesce(noticed_at, ${now})` })
        .where('document_id', 'in', newIds)
        .execute();
    await unseen.set({ unseen: 0 }).where('document_id', 'in', chunk).execute();
    return news.filter(({ visibility }) => visibility === VISIBILITY.shown);
  });
}
