import { escalated, type MentionKind } from '../../domain/alert.ts';
import type { Placed } from '../../domain/analysis.ts';
import type { Monitor } from '../../domain/monitor.ts';
import type { Message } from '../../domain/problem.ts';
import type { Session } from '../engine/session.ts';
import { holdMonitors } from '../monitors/load.ts';
import { type Coverage, loadCoverage } from './coverage.ts';
import { type Draft, raiseDrafts, reachOf } from './evidence.ts';
import { GROWTH, type Key, type KeyFinder, loadKeys, putKeys } from './keys.ts';
import { type Notice, noticeMatches } from './notice.ts';
import { firstMention, grown, pickedUp } from './reasons.ts';

/** An original before its reprints, then the higher tier, then the earlier. */
function byMerit(a: Notice, b: Notice): number {
  return Number(a.reprint_of !== null) - Number(b.reprint_of !== null) || a.tier - b.tier || a.time - b.time;
}

/** What is new since the key was set, if that is worth an alert. */
function causeOf(
  kind: MentionKind,
  notices: Notice[],
  reports: number,
  key?: Key,
): { lead: Notice; reason: Message } | undefined {
  const [lead] = notices.toSorted(byMerit);
  if (!lead) return undefined;
  if (!key) return { lead, reason: firstMention(kind, lead.prominent === 1) };
  const [higher] = notices.filter(({ tier }) => tier < key.tier).sort((a, b) => a.tier - b.tier || byMerit(a, b));
  if (higher) return { lead: higher, reason: pickedUp(kind, higher.site, higher.tier) };
  const enough = Math.max(key.reports * GROWTH.times, key.reports + GROWTH.atLeast);
  return reports >= enough ? { lead, reason: grown(kind, key.reports, reports) } : undefined;
}

/** At most one alert for a monitor and a story. Once the story is known as negative, it is no longer merely new. */
function decide(
  monitor: Monitor,
  notices: Notice[],
  coverage: Coverage,
  keyOf: KeyFinder,
): { draft: Draft; key: Key } | undefined {
  const { story } = coverage;
  for (const kind of ['negative', 'match'] as const) {
    const { on, prominentOnly, severity } = monitor.rules[kind];
    if (!on) continue;
    const counted = notices.filter(
      ({ prominent, tone }) => (prominent || !prominentOnly) && (kind === 'match' || tone === 'negative'),
    );
    const said = keyOf(monitor.id, kind, story);
    const reports = Math.max(1, coverage[`${kind}_reports`]);
    const cause = causeOf(kind, counted, reports, said);
    if (!cause && said) return undefined;
    if (!cause) continue;
    const level = (said?.level ?? 0) + 1;
    const tier = Math.min(coverage[`${kind}_tier`], said?.tier ?? cause.lead.tier);
    return {
      draft: { monitor, kind, severity: escalated(severity, level), level, story, reach: reachOf(coverage), ...cause },
      key: { monitor_id: monitor.id, kind, subject: story, level, reports, tier, raised_at: Date.now() },
    };
  }
  return undefined;
}

/** The rules for new and for negative matches. They run in the transaction that gives documents their stories. */
export async function alertOnMentions(session: Session, placed: Placed[]): Promise<void> {
  const notices = await noticeMatches(
    session,
    placed.map(({ id }) => id),
  );
  if (!notices.length) return;
  const held = await holdMonitors(
    session,
    notices.map((notice) => notice.monitor_id),
  );
  const monitors = new Map(held.flatMap((monitor) => (monitor.muted ? [] : [[monitor.id, monitor]])));
  const stories = notices.map(({ story }) => story);
  const keyOf = await loadKeys(session, stories);
  const coverages = await loadCoverage(session, stories);

  const groups = Map.groupBy(notices, (notice) => coverages.get(`${notice.monitor_id} ${notice.story}`));
  const decided = [...groups].flatMap(([coverage, group]) => {
    const monitor = coverage && monitors.get(coverage.monitor_id);
    return (monitor && decide(monitor, group, coverage, keyOf)) ?? [];
  });
  await putKeys(
    session,
    decided.map(({ key }) => key),
  );
  await raiseDrafts(
    session,
    decided.map(({ draft }) => draft),
  );
}
