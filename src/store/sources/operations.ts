import type { Selectable } from 'kysely';
import { healthOf } from '../../domain/health.ts';
import { notFound } from '../../domain/problem.ts';
import type { NewSource, Section, Source, SourceChanges } from '../../domain/source.ts';
import { inChunks } from '../engine/bulk.ts';
import { fromJson, toJson, withoutNulls } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';
import { applyOptions } from '../frontier/rescope.ts';
import { holdBack } from '../frontier/top-up.ts';
import { withCategoryCode } from '../labels/categories.ts';
import { refillAsking } from '../monitors/fill.ts';
import type { Tables } from '../schema/tables.ts';
import { getTopic } from '../topics/load.ts';
import { loadGaps } from './coverage.ts';
import { loadRuns, RUNS_KEPT_MS } from './runs.ts';

export type KeyedSource = NewSource & { key: string } & Partial<Pick<Source, 'kind' | 'via'>>;

async function toSources(session: Session, rows: Selectable<Tables['sources']>[]): Promise<Source[]> {
  const latest = await loadRuns(
    session,
    rows.flatMap((row) => row.run_id ?? []),
  );
  const runs = new Map(latest.map((run) => [run.sourceId, run]));
  return rows.map((row) => {
    const source = withoutNulls({
      id: row.id,
      url: row.url,
      kind: row.kind,
      via: fromJson<Source['via']>(row.via),
      name: row.name,
      group: row.group_name,
      tier: row.tier,
      options: JSON.parse(row.options) as Source['options'],
      paused: row.paused === 1,
      createdAt: row.created_at,
      nextRunAt: row.next_run_at,
      intervalMs: row.interval_ms,
      failures: row.failures,
      documents: row.documents,
      lastRun: runs.get(row.id),
      sections: fromJson<Section[]>(row.sections),
      firstCollectedAt: row.first_collected_at,
      lastCollectedAt: row.last_collected_at,
      lastStoredAt: row.last_stored_at,
      habitMs: row.habit_ms,
    });
    return { ...source, health: healthOf(source) };
  });
}

/** The sources with the given ids, or all. */
async function list(session: Session, ids?: number[]): Promise<Source[]> {
  const all = session.db.selectFrom('sources').selectAll().orderBy('id');
  return toSources(
    session,
    await (ids ? inChunks(ids, (chunk) => all.where('id', 'in', chunk).execute()) : all.execute()),
  );
}

async function get(session: Session, id: number): Promise<Source> {
  const [source] = await list(session, [id]);
  if (!source) throw notFound({ en: 'source', zh: '来源' });
  return source;
}

/** Ends a source's run. What it had queued is kept for the next one. */
async function stop(session: Session, id: number): Promise<void> {
  const { db, emit } = session;
  await holdBack(session, id);
  await db
    .updateTable('runs')
    .set({ finished_at: Date.now(), expires_at: Date.now() + RUNS_KEPT_MS })
    .where('source_id', '=', id)
    .where('finished_at', 'is', null)
    .execute();
  emit({ type: 'sources', ids: [id] });
}

type PlannedChanges = SourceChanges & { nextRunAt?: number };

async function update(session: Session, id: number, changes: PlannedChanges): Promise<Source> {
  const { name, group, tier, options, paused, nextRunAt } = changes;
  const source = await get(session, id);
  if (options?.focus) await getTopic(session, options.focus.topic);
  await session.db
    .updateTable('sources')
    .set({
      name,
      group_name: group,
      tier,
      options: JSON.stringify(options ? await withCategoryCode(session, options) : source.options),
      paused: Number(paused ?? source.paused),
      next_run_at: source.paused && paused === false ? Date.now() : nextRunAt,
    })
    .where('id', '=', id)
    .execute();
  if (options) await applyOptions(session, id, source.options, options);
  if (paused) await stop(session, id);
  if (group !== undefined && group !== (source.group ?? null)) await refillAsking(session, 'group');
  if (tier !== undefined && tier !== (source.tier ?? null)) await refillAsking(session, 'tier');
  session.emit({ type: 'sources', ids: [id] });
  return get(session, id);
}

export const sources = {
  list: read(list),
  get: read(get),

  /** Adds those that are new, and leaves the others as they are. `key` is the address without its aliases. */
  add: write(async (session, given: KeyedSource[]): Promise<{ id: number; added: boolean }[]> => {
    const { db } = session;
    const now = Date.now();
    const results: { id: number; added: boolean }[] = [];
    for (const { key, url, kind, via, name, group, tier, options = {} } of given) {
      if (options.focus) await getTopic(session, options.focus.topic);
      const row = {
        key,
        url,
        kind,
        via: toJson(via),
        name,
        group_name: group,
        tier,
        options: JSON.stringify(await withCategoryCode(session, options)),
        created_at: now,
        next_run_at: now,
      };
      const insert = db
        .insertInto('sources')
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .returning('id');
      const find = db.selectFrom('sources').select('id').where('key', '=', key);
      const known = await find.executeTakeFirst();
      const { id } = known ?? (await insert.executeTakeFirst()) ?? (await find.executeTakeFirstOrThrow());
      results.push({ id, added: !known });
    }
    session.emit({ type: 'sources', ids: results.map(({ id }) => id) });
    return results;
  }),

  update: write(update),

  /** Changes them all, or none. */
  updateMany: write(async (session, edits: { id: number; changes: PlannedChanges }[]): Promise<Source[]> => {
    const updated: Source[] = [];
    for (const { id, changes } of edits) updated.push(await update(session, id, changes));
    return updated;
  }),

  stop: write(async (session, id: number): Promise<Source> => {
    await stop(session, id);
    return get(session, id);
  }),

  gaps: read(loadGaps),

  /** Its documents and their archived pages stay. */
  remove: write(async (session, id: number): Promise<void> => {
    await get(session, id);
    await session.db.deleteFrom('sources').where('id', '=', id).execute();
    session.emit({ type: 'sources', ids: [id] });
  }),

  /** Those whose next run should begin, or whose long run should look for fresh items. */
  due: read(async (session, limit: number): Promise<Source[]> => {
    const rows = await session.db
      .selectFrom('sources')
      .selectAll()
      .where(({ eb, lit }) => eb('paused', '=', lit(0)))
      .where('next_run_at', '<=', Date.now())
      .orderBy('next_run_at')
      .limit(limit)
      .execute();
    return toSources(session, rows);
  }),
};
