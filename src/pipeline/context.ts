import type { Warn } from '../domain/async.ts';
import type { Settings } from '../domain/settings.ts';
import type { HttpClient } from '../net/client.ts';
import type { Store } from '../store/index.ts';
import type { Pool } from './pool.ts';

/** What a process's stages work with. */
export interface Context {
  store: Store;
  settings: Settings;
  client: HttpClient;
  pool: Pool;
  /** This process's name on its leases. */
  worker: string;
  /** The tokens of the leases that it is working on. Any other in its name is given back. */
  leases: Set<string>;
  /** Aborts when the process should finish what it holds and stop. */
  signal: AbortSignal;
  warn: Warn;
}
