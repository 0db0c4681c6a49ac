import { sql } from 'kysely';
import type { MentionKind } from '../../domain/alert.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { REACH, type Reach, SHOWN } from './evidence.ts';
import { USUAL_TIER } from './notice.ts';

/** A monitor's matches in one story. A report is an original article, or a thread. */
export type Coverage = Reach & { monitor_id: number; story: number } & Record<
    `${MentionKind}_${'reports' | 'tier'}`,
    number
  >;

/** Each is under its monitor's id, a space, and its story's. */
export async function loadCoverage({ db }: Session, stories: number[]): Promise<Map<string, Coverage>> {
  const report = sql`case when d.reprint_of is null then coalesce(c.thread, cast(d.id as text)) end`;
  const tier = sql`coalesce(s.tier, ${sql.lit(USUAL_TIER)})`;
  const rows = await inChunks([...new Set(stories)], async (chunk) => {
    const query = sql<Coverage>`
      select m.monitor_id, d.story, ${REACH}, count(distinct ${report}) as match_reports, min(${tier}) as match_tier,
        count(distinct case when m.tone = 'negative' then ${report} end) as negative_reports,
        min(case when m.tone = 'negative' then ${tier} end) as negative_tier
      from documents d join matches m on m.document_id = d.id
        left join contents c on d.kind = 'post' and c.id = d.id left join sources s on s.id = d.source_id
      where d.story in (${sql.join(chunk)}) and ${SHOWN} group by m.monitor_id, d.story`;
    return (await query.execute(db)).rows;
  });
  return new Map(rows.map((row) => [`${row.monitor_id} ${row.story}`, row]));
}
