import type { Selectable } from 'kysely';
import { type Annotation, OWN, type Standing, VISIBILITIES } from '../../domain/monitor.ts';
import { inChunks } from '../engine/bulk.ts';
import { withoutNulls } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import type { Tables } from '../schema/tables.ts';

function toAnnotation(row: Selectable<Tables['annotations']>): Annotation {
  return withoutNulls({
    relevant: row.relevant === null ? null : row.relevant === 1,
    pinned: row.pinned === 1,
    excluded: row.excluded === 1,
    sentiment: row.tone,
    note: row.note,
    by: row.author,
    at: row.written_at,
  });
}

/** How documents stand with one monitor's party, or else with every monitor's subject. */
export function loadStandings({ db }: Session, ids: number[], monitorId?: number, party = OWN): Promise<Standing[]> {
  return inChunks(ids, async (chunk) => {
    let matches = db
      .selectFrom('matches')
      .innerJoin('monitors', 'monitors.id', 'monitor_id')
      .select(['monitor_id', 'name', 'document_id', 'visibility', 'prominent', 'tone'])
      .where('document_id', 'in', chunk)
      .where('party', '=', party);
    if (monitorId) matches = matches.where('monitor_id', '=', monitorId);
    const annotations = await db.selectFrom('annotations').selectAll().where('document_id', 'in', chunk).execute();
    return (await matches.orderBy('monitor_id').execute()).map((row) => {
      const said = annotations.find(
        (each) => each.monitor_id === row.monitor_id && each.document_id === row.document_id,
      );
      return {
        monitorId: row.monitor_id,
        monitorName: row.name,
        documentId: row.document_id,
        visibility: VISIBILITIES[row.visibility],
        prominent: row.prominent === 1,
        sentiment: row.tone,
        ...(said && { annotation: toAnnotation(said) }),
      };
    });
  });
}
