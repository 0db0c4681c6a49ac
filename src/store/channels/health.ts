import type { Fault, Outcome } from '../../domain/channel.ts';
import { MINUTE_MS } from '../../text/zone.ts';
import type { Session } from '../engine/session.ts';
import type { HeldChannel } from './hold.ts';

/** The last wait repeats without end, so that no outage is too long. */
const BACK_OFF_MS = [1000, 5000, 20_000, 2 * MINUTE_MS];

/** A wrong token is rarely put right at the other end, and mail servers lock out those who keep failing to sign in. */
const SETUP_RETRY_MS = 30 * MINUTE_MS;

function waitAfter({ cause, waitMs = 0 }: Fault, failures: number): number {
  const backOff = BACK_OFF_MS[Math.min(failures, BACK_OFF_MS.length - 1)] as number;
  return Math.max(waitMs, cause === 'outage' ? backOff : SETUP_RETRY_MS);
}

/** Records how a try went, and when the next may be. */
export async function noteOutcome({ db }: Session, channel: HeldChannel, outcome: Outcome, now: number): Promise<void> {
  const { id, settings, failures, failing_since } = channel;
  const row = outcome.sent
    ? { failures: 0, failing_since: null, error: null, not_before: 0, sent_at: now }
    : {
        failures: failures + 1,
        failing_since: failing_since ?? now,
        error: JSON.stringify(outcome.message),
        not_before: now + waitAfter(outcome, failures),
        ...(outcome.cause === 'gone' && { settings: JSON.stringify({ ...settings, enabled: false }) }),
      };
  await db.updateTable('channels').set(row).where('id', '=', id).execute();
}
