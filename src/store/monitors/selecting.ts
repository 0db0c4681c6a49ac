import { type RawBuilder, sql } from 'kysely';
import type { Document } from '../../domain/document.ts';
import { type MatchView, OWN, partiesOf } from '../../domain/monitor.ts';
import { notFound, Problem } from '../../domain/problem.ts';
import type { MonitorChoice, Selection } from '../../domain/selection.ts';
import { type CompiledQuery, compileQuery } from '../../query/compile.ts';
import type { Session } from '../engine/session.ts';
import { VISIBILITY } from '../schema/monitors.ts';
import type { Plan, Scope } from '../search/plan.ts';
import type { Sql } from '../search/text-index.ts';
import { getMonitor } from './load.ts';
import { loadStandings } from './standings.ts';

const visible = (as: keyof typeof VISIBILITY): Sql => sql`m.visibility = ${sql.lit(VISIBILITY[as])}`;

const annotated = (monitorId: number, condition: Sql): Sql =>
  sql`${visible('shown')} and m.document_id in (select document_id from annotations where monitor_id = ${monitorId} and ${condition})`;

const VIEWS: Record<MatchView, (monitorId: number) => Sql> = {
  shown: () => visible('shown'),
  filtered: () => visible('filtered'),
  excluded: () => visible('excluded'),
  pinned: (id) => annotated(id, sql`pinned = 1`),
  annotated: (id) => annotated(id, sql`note is not null`),
  all: () => sql`true`,
};

/** What a selection can ask that a match's own row answers. */
const ANSWERED = new Set([
  'monitor',
  'rival',
  'view',
  'prominent',
  'timezone',
  'from',
  'to',
  'dated',
  'site',
  'sentiment',
]);

function isAnswered(selection: Selection): boolean {
  return Object.entries(selection).every(
    ([name, value]) => ANSWERED.has(name) || value === undefined || value.length === 0,
  );
}

/**
 * What a statement reads from, as `d`: the documents, or a monitor's with their `tone`. `narrow` says that it wants no
 * column but the time, site and tone.
 */
export function tableOf(
  { selection, earliest, latest }: Plan,
  { ranges, walking, byTime }: Scope,
  narrow = false,
): RawBuilder<unknown> {
  const { monitor, rival = OWN, view = 'shown', prominent } = selection;
  const documents = byTime ? sql`documents d indexed by documents_time` : sql`documents d`;
  if (!monitor) return documents;
  const chosen = sql`m.monitor_id = ${monitor} and m.party = ${rival} and ${VIEWS[view](monitor)}
    ${prominent === undefined ? sql`` : sql`and m.prominent = ${Number(prominent)}`}`;
  // SQLite keeps the order of a cross join, so the matches lead unless an index of the documents is the shorter way.
  if (walking || selection.story?.length)
    return sql`(select d.*, m.tone from ${documents} cross join matches m where m.document_id = d.id and ${chosen}) d`;
  const near = sql`${chosen} and m.document_id between ${ranges[0]?.first ?? 0} and ${ranges.at(-1)?.last ?? 0}
    and m.time between ${earliest} and ${latest}`;
  return narrow && isAnswered(selection)
    ? sql`(select document_id as id, time, day, dated, site, tone from matches m where ${near}) d`
    : sql`(select d.*, m.tone from matches m cross join documents d where d.id = m.document_id and ${near}) d`;
}

/** The query of the chosen monitor or rival, for highlights. Throws a Problem if there is no such one. */
export async function shownQuery(session: Session, choice: MonitorChoice): Promise<CompiledQuery> {
  const { monitor, rival, view, prominent } = choice;
  if (!monitor) {
    if ([rival, view, prominent].every((value) => value === undefined)) return compileQuery('');
    const message = {
      en: 'A rival, a view or prominence needs a monitor.',
      zh: '按竞品、视图或显著程度筛选时，须指定监测方案。',
    };
    throw new Problem('invalid', message, { details: { field: 'monitor' } });
  }
  const party = partiesOf(await getMonitor(session, monitor)).find(({ id }) => id === (rival ?? OWN));
  if (!party) throw notFound({ en: 'rival', zh: '竞品' });
  return compileQuery(party.query, party.masks);
}

/** For a monitor, each document's `sentiment` becomes the tone toward the party, as filters and counts have it. */
export async function asMatched(
  session: Session,
  { monitor, rival }: MonitorChoice,
  documents: Document[],
): Promise<Document[]> {
  if (!monitor) return documents;
  const ids = documents.map(({ id }) => id);
  const tones = new Map(
    (await loadStandings(session, ids, monitor, rival)).map((each) => [each.documentId, each.sentiment]),
  );
  return documents.map((document) => ({ ...document, sentiment: tones.get(document.id) ?? document.sentiment }));
}
