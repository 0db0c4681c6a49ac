import { sql } from 'kysely';
import type { AlertDocument, NewAlert } from '../../domain/alert.ts';
import type { Document } from '../../domain/document.ts';
import { type Monitor, OWN } from '../../domain/monitor.ts';
import { compileQuery } from '../../query/compile.ts';
import { highlight, snippetOf } from '../../query/highlight.ts';
import { subjectOf } from '../../query/subject.ts';
import { loadDocuments } from '../documents/load.ts';
import { withoutNulls } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import { VISIBILITY } from '../schema/monitors.ts';
import type { Tables } from '../schema/tables.ts';
import type { Sql } from '../search/text-index.ts';
import { raiseAlerts } from './raise.ts';

/** The matches, as `m`, that rules look at. */
export const SHOWN: Sql = sql`m.party = ${sql.lit(OWN)} and m.visibility = ${sql.lit(VISIBILITY.shown)}`;

/** The columns of an alert's `reach`, over matches `m` and documents `d`. */
export const REACH = sql`count(*) as documents, count(distinct d.site) as sites,
  count(case when m.tone = 'negative' then 1 end) as negative`;

export type Reach = NonNullable<NewAlert['reach']>;

export const reachOf = ({ documents, sites, negative }: Reach): Reach => ({ documents, sites, negative });

/** The match that an alert shows. */
export type Lead = Pick<Tables['matches'], 'document_id' | 'tone' | 'evidence_at'>;

/** A monitor's news in a period, and the one to show for it: a negative one, if there is any. */
export async function sumUp(
  { db }: Session,
  monitorId: number,
  from: number,
  to: number,
): Promise<{ reach: Reach; lead?: Lead }> {
  // The sum keeps the planner to the period's index, and off all of the monitor's matches.
  const period = sql`from matches m join documents d on d.id = m.document_id
    where m.monitor_id + 0 = ${monitorId} and ${SHOWN} and m.noticed_at >= ${from} and m.noticed_at < ${to}`;
  const reach = await sql<Reach>`select ${REACH} ${period}`.execute(db);
  const leads = await sql<Lead>`select m.document_id, m.tone, m.evidence_at ${period}
    order by m.tone = 'negative' desc, m.prominent desc, d.reprint_of is null desc, d.time desc limit 1`.execute(db);
  return { reach: reach.rows[0] as Reach, lead: leads.rows[0] };
}

export type Draft = Omit<NewAlert, 'document' | 'monitorId'> & { monitor: Monitor; lead?: Lead };

/** An excerpt is chosen from this much text: more than it shows, and little enough to read for every alert. */
const READ_CHARACTERS = { fromEvidence: 300, fromStart: 20_000 };

function quote(document: Document, { query, masks }: Monitor, { tone, evidence_at }: Lead): AlertDocument {
  const { id, title, url, site, published } = document;
  const text =
    evidence_at === null
      ? document.text.slice(0, READ_CHARACTERS.fromStart)
      : document.text.slice(evidence_at, evidence_at + READ_CHARACTERS.fromEvidence);
  const places = highlight(compileQuery(query, masks), subjectOf({ text })).text;
  const excerpt = snippetOf(text, evidence_at === null ? places : places.slice(0, 1));
  return { id, ...withoutNulls({ title, url, site, published }), sentiment: tone, excerpt };
}

/** Raises alerts, each with the document that shows why. */
export async function raiseDrafts(session: Session, drafts: Draft[]): Promise<void> {
  const ids = new Set(drafts.flatMap(({ lead }) => lead?.document_id ?? []));
  const documents = new Map((await loadDocuments(session, [...ids])).map((document) => [document.id, document]));
  const alerts = drafts.map(({ monitor, lead, ...alert }): NewAlert => {
    const document = lead && documents.get(lead.document_id);
    return { ...alert, monitorId: monitor.id, ...(document && { document: quote(document, monitor, lead) }) };
  });
  await raiseAlerts(session, alerts);
}
