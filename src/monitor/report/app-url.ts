import { APP_URL_STATE } from '../../domain/channel.ts';
import { DEFAULTS, type Settings } from '../../domain/settings.ts';
import { parseWebUrl } from '../../net/redirect.ts';
import type { Store } from '../../store/index.ts';

/** `--public-url`, else where the app last ran. */
export async function knownAppUrl(store: Store, { publicUrl }: Settings): Promise<string | undefined> {
  return parseWebUrl(publicUrl ?? String(await store.state.get(APP_URL_STATE)))?.origin;
}

/** A report cannot do without links, so they lead to where the app would run if nothing is known. */
export async function appUrlFor(store: Store, settings: Settings): Promise<string> {
  return (await knownAppUrl(store, settings)) ?? `http://${DEFAULTS.host}:${DEFAULTS.port}`;
}
