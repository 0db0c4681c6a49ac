import { sql } from 'kysely';
import { HUBS, type Hub } from '../../domain/frontier.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../text/zone.ts';
import { inChunks, updateMany } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import type { UrlState } from '../schema/crawl.ts';

/** Spelt as in the partial index, which parameters would not match. */
export const IS_HUB = sql<boolean>`role in ('feed', 'section', 'board')`;

/** How many hubs of each kind a run visits again. A board's index shows its changes, so its turn is only a safety net. */
const HUBS_A_RUN: Record<Hub, number> = { feed: 50, section: 60, board: 2 };

/** Where a feed or a sitemap brings a site's news, its sections take turns. */
const SECTIONS_BESIDE_A_FEED = 4;

/** So many feeds are visited on every run, due or not. */
const MAIN_FEEDS = 3;

/** A hub that brings nothing waits twice as long each time, up to this. */
const MAX_HUB_WAIT_MS = HOUR_MS;
const MAX_BROKEN_HUB_WAIT_MS = DAY_MS;

/** Most edits come within hours of publication. */
const RECHECK_MS = [HOUR_MS, 6 * HOUR_MS] as const;

/** A missing page may come back, and robots.txt may change. */
const RECONSIDER_MS = [DAY_MS, 7 * DAY_MS, 30 * DAY_MS] as const;
const DUE_A_RUN = 1000;

interface Visited {
  id: number;
  state: UrlState;
  revisits: number;
  revisit_at: number;
}

/** Queues the hubs whose turn it is, those that have waited longest first. They cost a run none of its budget. */
export async function revisitHubs(session: Session, sourceId: number, asked: boolean, rank: number): Promise<void> {
  const now = Date.now();
  const { rows } = await sql<Visited & { role: Hub }>`select id, role, state, revisits, revisit_at from urls
    where source_id = ${sourceId} and ${IS_HUB} and seed = 0 order by revisit_at, id`.execute(session.db);
  const syndicated = rows.some(({ role, state }) => role === 'feed' && state === 'done');
  const quotas = syndicated ? { ...HUBS_A_RUN, section: SECTIONS_BESIDE_A_FEED } : HUBS_A_RUN;
  const chosen = HUBS.flatMap((kind) => {
    const resting = rows.filter(({ role, state }) => role === kind && (state === 'done' || state === 'dropped'));
    const isWanted = asked || (kind === 'feed' && resting.length <= MAIN_FEEDS);
    return resting.filter((hub) => hub.revisit_at <= now || (isWanted && hub.state === 'done')).slice(0, quotas[kind]);
  });
  const turns = chosen.map(({ id, state, revisits }) => {
    const waitMs = Math.min(MINUTE_MS * 2 ** revisits, state === 'done' ? MAX_HUB_WAIT_MS : MAX_BROKEN_HUB_WAIT_MS);
    return {
      id,
      state: 'queued' as const,
      rank,
      due_at: now,
      attempts: 0,
      revisits: revisits + 1,
      revisit_at: now + waitMs,
    };
  });
  await updateMany(session, 'urls', 'id', turns);
}

/** Hands a run the fresh articles that are due for a check, and the dropped addresses that are due for another try. */
export async function revisitDue(session: Session, sourceId: number): Promise<void> {
  const now = Date.now();
  const { rows } = await sql<Visited>`select id, state, revisits from urls
    where source_id = ${sourceId} and revisit_at <= ${now} and not ${IS_HUB} and seed = 0 and state in ('done', 'dropped')
    order by revisit_at limit ${DUE_A_RUN}`.execute(session.db);
  const turns = rows.map(({ id, state, revisits }) => {
    const waitMs = (state === 'done' ? RECHECK_MS : RECONSIDER_MS)[revisits + 1];
    return {
      id,
      state: 'held' as const,
      due_at: now,
      attempts: 0,
      revisits: revisits + 1,
      revisit_at: waitMs ? now + waitMs : null,
    };
  });
  await updateMany(session, 'urls', 'id', turns);
}

async function planFirstRevisit({ db }: Session, ids: number[], waitMs: number): Promise<void> {
  await inChunks(ids, (chunk) =>
    db
      .updateTable('urls')
      .set({ revisit_at: Date.now() + waitMs })
      .where('id', 'in', chunk)
      .where('revisits', '=', 0)
      .execute(),
  );
}

export const reconsiderLater = (session: Session, ids: number[]): Promise<void> =>
  planFirstRevisit(session, ids, RECONSIDER_MS[0]);
export const recheckLater = (session: Session, ids: number[]): Promise<void> =>
  planFirstRevisit(session, ids, RECHECK_MS[0]);

/** For each thread that has several pages, the last that is known and has not failed. */
export async function lastPagesOf(
  { db }: Session,
  threadIds: number[],
): Promise<Map<number, { id: number; state: UrlState }>> {
  const rows = await inChunks(threadIds, (chunk) =>
    db
      .selectFrom('urls')
      .select(['id', 'state', 'parent_id'])
      .where('parent_id', 'in', chunk)
      .where('state', '!=', 'dropped')
      .orderBy('id')
      .execute(),
  );
  return new Map(rows.map(({ parent_id, ...page }) => [parent_id as number, page]));
}
