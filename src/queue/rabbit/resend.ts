import type { Store } from '../../store/index.ts';
import { LANES, type Link } from './link.ts';

/** A task that fell due more recently than this is probably on its way to a worker. */
const GRACE_MS = 1500;

/** A longer queue keeps the workers busy, and is compared with the store once it has shrunk. */
const LONG_QUEUE = 5000;

/**
 * Sends again whatever waits in the store but not in the broker: after a crash between commit and publishing, an
 * outage or a wiped queue. It cannot tell which are missing, so it sends the oldest; a double is harmless.
 */
export async function resendMissing(store: Store, link: Link): Promise<void> {
  for (const lane of LANES) {
    const inBroker = await link.declare(lane);
    if (inBroker > LONG_QUEUE) continue;
    const waiting = await store.tasks.waiting(lane.queue, lane.priority, inBroker + LONG_QUEUE);
    const overdue = waiting.filter(({ dueAt }) => dueAt < Date.now() - GRACE_MS);
    const missing = overdue.slice(0, Math.max(0, waiting.length - inBroker));
    if (missing.length)
      await link.publish(
        lane,
        missing.map(({ id }) => id),
      );
  }
}
