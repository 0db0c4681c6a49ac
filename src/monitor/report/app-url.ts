import { APP_URL_STATE } from '../../domain/channel.ts';
import { DEFAULTS, type Settings } from '../../domain/settings.ts';
import type { Store } from '../../store/index.ts';

/** Where a report's links lead: `--public-url`, else where the app last ran, else where it would. */
export async function appUrlFor(store: Store, { publicUrl }: Settings): Promise<string> {
  const known = URL.parse(publicUrl ?? String(await store.state.get(APP_URL_STATE)));
  return known && /^https?:$/.test(known.protocol) ? known.origin : `http://${DEFAULTS.host}:${DEFAULTS.port}`;
}
