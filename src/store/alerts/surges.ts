import { sql } from 'kysely';
import { escalated } from '../../domain/alert.ts';
import type { Monitor } from '../../domain/monitor.ts';
import type { Thresholds } from '../../domain/trend.ts';
import { HOUR_MS } from '../../text/zone.ts';
import type { Session } from '../engine/session.ts';
import { holdMonitors, loadMonitors } from '../monitors/load.ts';
import { getState, putState } from '../state/state.ts';
import { burstAt, loadThresholds, storyTrends } from '../trends/measure.ts';
import { type Coverage, loadCoverage } from './coverage.ts';
import { type Draft, type Lead, raiseDrafts, reachOf, SHOWN, sumUp } from './evidence.ts';
import { GROWTH, loadKeys, putKeys } from './keys.ts';
import { burst, focus, hot } from './reasons.ts';

const LOOKED_STATE = 'surges-looked';

/** A match may be committed this long after it was noticed. */
const OVERLAP_MS = 5000;
/** A few quick reprints of one report are no sign that a story is taking off. */
const FOCUS_REPORTS = 3;
/** Within this time of a burst's alert, it is the same burst. */
const SAME_BURST_MS = 6 * HOUR_MS;

/** A rule that holds now, whether or not that has been said. */
export interface Surge extends Omit<Draft, 'level' | 'severity' | 'kind'> {
  kind: 'hot' | 'focus' | 'burst';
  /** Documents, by which a later one is known to be greater. */
  size: number;
}

export interface Look {
  at: number;
  surges: Surge[];
}

interface Recent {
  monitor_id: number;
  story: number;
  prominent: number;
}

interface Scene {
  at: number;
  timezone: string;
  thresholds: Thresholds;
  coverages: Map<string, Coverage>;
}

/** What best tells a story: its first original article that names the subject prominently. */
async function leadOf({ db }: Session, monitor: Monitor, story: number): Promise<Lead | undefined> {
  const { rows } = await sql<Lead>`select m.document_id, m.tone, m.evidence_at from documents d cross join matches m
    where d.story = ${story} and m.document_id = d.id and m.monitor_id = ${monitor.id} and ${SHOWN}
    order by m.prominent desc, d.kind = 'article' desc, d.reprint_of is null desc, d.time limit 1`.execute(db);
  return rows[0];
}

async function storySurges(session: Session, monitor: Monitor, recent: Recent[], scene: Scene): Promise<Surge[]> {
  const { at, timezone, thresholds, coverages } = scene;
  const least = Math.min(thresholds.hot, thresholds.focus);
  const coverageOf = (story: number): Coverage | undefined => coverages.get(`${monitor.id} ${story}`);
  const large = recent.filter(({ story, prominent }) => prominent && (coverageOf(story)?.documents ?? 0) >= least);
  const stories = [...new Set(large.map(({ story }) => story))];
  if (!stories.length || !(monitor.rules.hot.on || monitor.rules.focus.on)) return [];
  const trends = await storyTrends(session, { timezone, monitor: monitor.id, story: stories, imports: false }, at);
  const surges: Surge[] = [];
  for (const { story, attention, growth, ...is } of trends.filter(({ hot, focus }) => hot || focus)) {
    const coverage = coverageOf(story) as Coverage;
    const about = { monitor, story, lead: await leadOf(session, monitor, story), reach: reachOf(coverage) };
    if (is.hot) surges.push({ ...about, kind: 'hot', size: attention, reason: hot(attention, thresholds) });
    if (is.focus && coverage.match_reports >= FOCUS_REPORTS)
      surges.push({ ...about, kind: 'focus', size: growth, reason: focus(growth, thresholds) });
  }
  return surges;
}

async function burstOf(session: Session, monitor: Monitor, { at, timezone }: Scene): Promise<Surge[]> {
  const hour = await burstAt(session, { timezone, monitor: monitor.id, imports: false }, at);
  if (!hour) return [];
  const size = hour.actual.documents;
  const reason = burst(size, hour.usual?.documents ?? 0);
  return [{ monitor, kind: 'burst', size, reason, ...(await sumUp(session, monitor.id, hour.from, hour.to)) }];
}

/** Only what has had news since the last look can surge, so history never does. Undefined if nothing has. */
export async function findSurges(session: Session, timezone: string, at: number): Promise<Look | undefined> {
  const { db } = session;
  const thresholds = await loadThresholds(session);
  const since = Math.max(
    (await getState<number>(session, LOOKED_STATE)) ?? 0,
    at - thresholds.attentionHours * HOUR_MS,
  );
  const { rows } = await sql<Recent>`select distinct m.monitor_id, m.prominent, d.story
    from matches m cross join documents d where d.id = m.document_id and m.noticed_at > ${since} and ${SHOWN}`.execute(
    db,
  );
  if (!rows.length) return undefined;
  const busy = await sql<{
    id: number;
  }>`select m.monitor_id + 0 as id from matches m where m.noticed_at > ${at - HOUR_MS}
    group by 1 having count(*) >= ${thresholds.burstDocuments}`.execute(db);
  const byMonitor = new Map<number, Recent[]>(rows.map((row) => [row.monitor_id, []]));
  for (const row of rows) byMonitor.get(row.monitor_id)?.push(row);
  const scene = {
    at,
    timezone,
    thresholds,
    coverages: await loadCoverage(
      session,
      rows.map(({ story }) => story),
    ),
  };
  const surges: Surge[] = [];
  for (const monitor of await loadMonitors(session, [...byMonitor.keys()])) {
    if (monitor.muted) continue;
    surges.push(...(await storySurges(session, monitor, byMonitor.get(monitor.id) ?? [], scene)));
    if (monitor.rules.burst.on && busy.rows.some(({ id }) => id === monitor.id))
      surges.push(...(await burstOf(session, monitor, scene)));
  }
  return { at, surges: surges.filter(({ monitor, kind }) => monitor.rules[kind].on) };
}

/** A story that has been merged away since the look is left for the next. */
async function isCurrent({ db }: Session, { story, lead }: Surge): Promise<boolean> {
  if (!story || !lead) return true;
  const row = await db.selectFrom('documents').select('story').where('id', '=', lead.document_id).executeTakeFirst();
  return row?.story === story;
}

/** Raises each surge once, and again when it has grown severalfold. */
export async function raiseSurges(session: Session, { at, surges }: Look): Promise<void> {
  const held = await holdMonitors(
    session,
    surges.map(({ monitor }) => monitor.id),
  );
  const keyOf = await loadKeys(
    session,
    surges.map(({ story = 0 }) => story),
  );
  for (const surge of surges) {
    const { size, ...draft } = surge;
    const { monitor, kind, story: subject = 0 } = surge;
    const key = keyOf(monitor.id, kind, subject);
    const said = key && kind === 'burst' && at - key.raised_at > SAME_BURST_MS ? undefined : key;
    if (said && size < said.reports * GROWTH.times) continue;
    if (!held.some(({ id }) => id === monitor.id) || !(await isCurrent(session, surge))) continue;
    const level = (said?.level ?? 0) + 1;
    await putKeys(session, [{ monitor_id: monitor.id, kind, subject, level, reports: size, tier: 0, raised_at: at }]);
    await raiseDrafts(session, [{ ...draft, level, severity: escalated(monitor.rules[kind].severity, level) }]);
  }
  await putState(session, LOOKED_STATE, at - OVERLAP_MS);
}
