import { SEVERITIES } from '../../domain/alert.ts';
import type { Monitor } from '../../domain/monitor.ts';
import type { Source } from '../../domain/source.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { holdMonitors, loadMonitors } from '../monitors/load.ts';
import { sources } from '../sources/operations.ts';
import { raiseDrafts } from './evidence.ts';
import { ONCE, putKeys } from './keys.ts';
import { failing } from './reasons.ts';

/** An alert names this many, and counts the rest. */
const MAX_NAMED = 20;

/** A private feed keeps its key in its address, so only the host is shown. */
function nameOf({ name, url }: Source): string {
  return name ?? (new URL(url).host || url);
}

function channelsOf({ channelIds, delivery, rules }: Monitor): number[] {
  return SEVERITIES.indexOf(rules.source.severity) < SEVERITIES.indexOf(delivery.minSeverity) ? [] : channelIds;
}

/** The monitors that chose or started the source; and of those that read every source, no more than reach everyone. */
function toTell({ id }: Source, monitors: Monitor[]): Monitor[] {
  const told = monitors.filter(({ sourceIds, ownSourceIds }) => sourceIds.includes(id) || ownSourceIds.includes(id));
  const reached = new Set(told.flatMap(channelsOf));
  for (const monitor of monitors.filter(({ sourceIds }) => !sourceIds.length)) {
    if (told.length && channelsOf(monitor).every((channel) => reached.has(channel))) continue;
    told.push(monitor);
    for (const channel of channelsOf(monitor)) reached.add(channel);
  }
  return told;
}

/** Tells of each source once for each time that it breaks, and of all that broke since the last look in one alert. */
export async function alertOnFailing(session: Session, ids: number[]): Promise<void> {
  const listening = (await loadMonitors(session)).filter(({ muted, rules }) => !muted && rules.source.on);
  const monitors = await holdMonitors(
    session,
    listening.map(({ id }) => id),
  );
  const keys = await inChunks(ids, (chunk) =>
    session.db
      .selectFrom('alert_keys')
      .selectAll()
      .where('kind', '=', 'source')
      .where('subject', 'in', chunk)
      .execute(),
  );
  const broken = new Map<Monitor, Source[]>();
  for (const source of await sources.list.run(session, ids)) {
    if (keys.some(({ subject, raised_at }) => subject === source.id && raised_at >= (source.health.since ?? 0)))
      continue;
    for (const monitor of toTell(source, monitors)) broken.getOrInsert(monitor, []).push(source);
  }
  for (const [monitor, list] of broken) {
    const key = { ...ONCE, monitor_id: monitor.id, kind: 'source', raised_at: Date.now() } as const;
    await putKeys(
      session,
      list.map(({ id }) => ({ ...key, subject: id })),
    );
    const named = list
      .slice(0, MAX_NAMED)
      .map((source) => ({ id: source.id, name: nameOf(source), error: source.health.reason }));
    const { severity } = monitor.rules.source;
    await raiseDrafts(session, [
      { monitor, kind: 'source', severity, level: 1, reason: failing(list.map(nameOf)), sources: named },
    ]);
  }
}
