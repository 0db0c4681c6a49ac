import { sql } from 'kysely';
import type { Sentiment } from '../../domain/document.ts';
import { type Match, OWN } from '../../domain/monitor.ts';
import { loadCorrections } from '../documents/corrections.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { VISIBILITY } from '../schema/monitors.ts';
import type { Tables } from '../schema/tables.ts';

export type MatchRow = Omit<Tables['matches'], 'noticed_at'>;
export type Found = Match & { documentId: number };

const COPIED = ['time', 'day', 'dated', 'site'] as const;
type Copied = Pick<MatchRow, (typeof COPIED)[number]>;

interface Said {
  relevant: number | null;
  excluded: number;
  tone: Sentiment | null;
}

/** An analyst overrules the machine. An exclusion holds for rivals too; a mark and a tone concern the subject alone. */
export function standingOf(
  { party, score, found_tone }: Pick<MatchRow, 'party' | 'score' | 'found_tone'>,
  said: Said | undefined,
): Pick<MatchRow, 'visibility' | 'tone'> {
  const own = party === OWN ? said : undefined;
  const relevant = own?.relevant ?? (score ?? 0) >= 0;
  const visibility = said?.excluded ? 'excluded' : relevant ? 'shown' : 'filtered';
  return { visibility: VISIBILITY[visibility], tone: own?.tone ?? found_tone };
}

/** The rows for some matches of documents that are held, with all that users have said of their documents. */
export async function rowsOf(session: Session, found: Found[]): Promise<MatchRow[]> {
  const ids = [...new Set(found.map(({ documentId }) => documentId))];
  const corrections: Map<number, { sentiment?: Sentiment; text?: string }> = await loadCorrections(session, ids);
  const annotations = await inChunks(ids, (chunk) =>
    session.db.selectFrom('annotations').selectAll().where('document_id', 'in', chunk).execute(),
  );
  const documents = await inChunks(ids, (chunk) =>
    session.db
      .selectFrom('documents')
      .select(['id', ...COPIED])
      .where('id', 'in', chunk)
      .execute(),
  );
  const copied = new Map(documents.map(({ id, ...columns }) => [id, columns]));
  const said = new Map(annotations.map((row) => [`${row.monitor_id} ${row.document_id}`, row]));
  return found.map(
    ({ monitorId, documentId, party, revision, prominent, sentiment, score = null, evidenceAt = null }) => {
      const judged = { party, score, found_tone: corrections.get(documentId)?.sentiment ?? sentiment };
      return {
        monitor_id: monitorId,
        document_id: documentId,
        ...(copied.get(documentId) as Copied),
        revision,
        prominent: Number(prominent),
        evidence_at: evidenceAt,
        unseen: 0,
        ...judged,
        ...standingOf(judged, said.get(`${monitorId} ${documentId}`)),
      };
    },
  );
}

const JUDGED = [
  ...COPIED,
  'revision',
  'prominent',
  'tone',
  'found_tone',
  'evidence_at',
  'score',
  'visibility',
] as const;

/** What is found in history gives way to what was found on arrival, and has no say in what alerts. */
export async function putMatches({ db }: Session, rows: MatchRow[], from: 'arrival' | 'history'): Promise<void> {
  const columns = from === 'arrival' ? [...JUDGED, 'unseen'] : JUDGED;
  const changes = Object.fromEntries(columns.map((column) => [column, sql.ref(`excluded.${column}`)]));
  await inChunks(rows, (chunk) =>
    db
      .insertInto('matches')
      .values(chunk)
      .onConflict((conflict) => {
        const update = conflict.columns(['monitor_id', 'party', 'document_id']).doUpdateSet(changes);
        return from === 'arrival' ? update : update.whereRef('matches.revision', '<', 'excluded.revision');
      })
      .execute(),
  );
}
