import { PRIORITY } from '../../domain/task.ts';
import { MINUTE_MS } from '../../text/zone.ts';
import type { Session } from '../engine/session.ts';
import { getState, putState } from '../state/state.ts';

const STATE = 'awake';

/** A silence this long means that the machine slept, or that nothing ran. A restart is shorter. */
const ASLEEP_MS = 10 * MINUTE_MS;

/** Enough for the scheduler to begin the runs that were missed. */
const MIN_CATCH_UP_MS = 2000;
const MAX_CATCH_UP_MS = 3 * MINUTE_MS;

interface Awake {
  seenAt: number;
  /** Set until it has caught up. */
  wokeAt?: number;
}

async function isCollecting({ db }: Session): Promise<boolean> {
  const run = db.selectFrom('runs').select('id').where('finished_at', 'is', null);
  const task = db
    .selectFrom('tasks')
    .select('id')
    .where('queue', 'in', ['extract', 'classify', 'cluster'])
    .where('priority', '=', PRIORITY.fresh)
    .where('dead', '=', 0);
  return Boolean((await run.limit(1).executeTakeFirst()) ?? (await task.limit(1).executeTakeFirst()));
}

/**
 * Notes that Caifeng is running, and tells whether it is still collecting what it missed while it was not. Alerts wait
 * for that, or each source's news would be a message of its own.
 */
export async function catchingUp(session: Session, now: number): Promise<boolean> {
  const { seenAt = 0, wokeAt: before } = (await getState<Awake>(session, STATE)) ?? {};
  let wokeAt = seenAt && now - seenAt > ASLEEP_MS ? now : before;
  const elapsed = Math.abs(now - (wokeAt ?? now));
  if (elapsed > MAX_CATCH_UP_MS || (elapsed > MIN_CATCH_UP_MS && !(await isCollecting(session)))) wokeAt = undefined;
  if (wokeAt !== before || Math.abs(now - seenAt) > MINUTE_MS)
    await putState(session, STATE, { seenAt: now, wokeAt } satisfies Awake);
  return wokeAt !== undefined;
}
