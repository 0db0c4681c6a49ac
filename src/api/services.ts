import type { Courier } from '../crawl/fetch/request.ts';
import type { Settings } from '../domain/settings.ts';
import type { Store } from '../store/index.ts';
import type { PasswordCheck } from './accounts/sign-in.ts';
import type { LiveStreams } from './live.ts';

/** What the command line hands to the server. */
export interface ServerOptions {
  store: Store;
  settings: Settings;
  host: string;
  port: number;
  /** Where users reach the app, if that is through a proxy or by another name. */
  publicUrl?: string;
  demo?: boolean;
  /** Hears of failures that are not the caller's fault. The default prints them to stderr. */
  onError?(error: unknown): void;
  /** The folder of the built browser app. */
  webRoot?: string;
}

/** What every route can use. */
export interface Services extends ServerOptions {
  onError(error: unknown): void;
  checkPassword: PasswordCheck;
  live: LiveStreams;
  /** For a route that fetches something, as politely as the crawler does. */
  courier: Courier;
}
