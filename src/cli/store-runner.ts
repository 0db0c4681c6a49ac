import type { Command } from 'commander';
import type { Settings } from '../domain/settings.ts';
import type { Store } from '../store/index.ts';
import { settingsOf } from './options.ts';
import { asWrongCall } from './terminal.ts';

type Act<Actions> = (actions: Actions, store: Store, settings: Settings) => Promise<void>;

/** For a family of commands that work on the store. Their actions are loaded only when one is called. */
export function storeRunner<Actions>(
  load: () => Promise<Actions>,
): (command: Command, act: Act<Actions>) => Promise<void> {
  return async (command, act) => {
    const [actions, { withStore }] = await Promise.all([load(), import('./with-store.ts')]);
    const settings = settingsOf(command);
    await withStore(settings, (store) => act(actions, store, settings).catch(asWrongCall));
  };
}
