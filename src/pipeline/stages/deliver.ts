import { persist } from '../../domain/async.ts';
import type { Context } from '../context.ts';
import type { Stage } from '../stage.ts';

/** Each waits on the network for one channel, so that a slow one holds up no other. */
const CHANNELS_AT_ONCE = 256;

/** Sends one message to the channel that a task names. */
export function deliverStage(context: Context): Stage {
  const { store, settings, signal, warn } = context;
  return {
    queue: 'deliver',
    batch: 1,
    concurrency: CHANNELS_AT_ONCE,
    async handle(tasks) {
      const { send } = await import('../../monitor/channels/deliver.ts');
      for (const task of tasks) {
        const taken = await store.deliveries.take(task, settings.timezone, Date.now());
        if (!taken) continue;
        const outcome = await send(context, taken.settings, taken.parcel);
        // To fail here would send the message again.
        await persist(signal, warn, () => store.deliveries.finish(task, taken, outcome, Date.now()));
      }
    },
  };
}
