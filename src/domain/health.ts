import type { Health, Source } from './source.ts';

const HOUR_MS = 3_600_000;

/** One failed run is a hiccup, unless the source has never worked. */
const FAILURES_TO_FLAG = 2;

/** Nearly every source rests at night. */
const MIN_SILENCE_MS = 24 * HOUR_MS;
const HABITS_TO_FLAG = 3;

/** Stands in for a habit that has not shown yet. */
const UNKNOWN_HABIT_MS = 7 * 24 * HOUR_MS;

type Facts = Omit<Source, 'health'>;

/** Silence counts up to the last collection, so that our own downtime is not held against a source. */
function silenceOf({ kind, lastStoredAt, lastCollectedAt = 0, habitMs }: Facts): Health | undefined {
  if (!lastStoredAt || kind === 'page') return undefined;
  const silentMs = lastCollectedAt - lastStoredAt;
  if (silentMs <= Math.max(MIN_SILENCE_MS, HABITS_TO_FLAG * (habitMs ?? UNKNOWN_HABIT_MS))) return undefined;
  const hours = Math.floor(silentMs / HOUR_MS);
  const reason = {
    en: `It has given nothing new for ${hours} hours, far longer than is usual for it.`,
    zh: `已有 ${hours} 小时没有新内容，远超它平时的更新间隔。`,
  };
  return { state: 'quiet', reason, since: lastStoredAt };
}

function emptinessOf({ via, lastStoredAt, firstCollectedAt, lastCollectedAt = 0 }: Facts): Health | undefined {
  // Keywords may rightly find nothing.
  if (via || lastStoredAt || !firstCollectedAt || lastCollectedAt - firstCollectedAt < HOUR_MS) return undefined;
  const reason = {
    en: 'Its address answers, but has given no document: see what its runs dropped.',
    zh: '该地址可以访问，但从未采到文章，请查看采集任务的丢弃原因。',
  };
  return { state: 'quiet', reason, since: firstCollectedAt };
}

const STILL_FAILING = { en: 'Its latest runs have failed.', zh: '最近几次采集均告失败。' };

export function healthOf(source: Facts): Health {
  const { paused, failures, lastRun, lastCollectedAt, createdAt } = source;
  if (paused) return { state: 'paused' };
  if (failures >= (lastCollectedAt ? FAILURES_TO_FLAG : 1))
    return { state: 'failing', reason: lastRun?.error ?? STILL_FAILING, since: lastCollectedAt ?? createdAt };
  if (!lastCollectedAt) return { state: 'new' };
  const [warning] = lastRun?.warnings ?? [];
  return (
    silenceOf(source) ?? emptinessOf(source) ?? (warning ? { state: 'degraded', reason: warning } : { state: 'ok' })
  );
}
