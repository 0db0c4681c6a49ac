import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { createCourier } from '../crawl/fetch/fetcher.ts';
import { createClient } from '../net/client.ts';
import { newSecret } from './accounts/secrets.ts';
import { createPasswordCheck } from './accounts/sign-in.ts';
import { createApp } from './app.ts';
import { isLoopback } from './http/client-address.ts';
import { listen, localUrl } from './listen.ts';
import { createLiveStreams } from './live.ts';
import type { ServerOptions, Services } from './services.ts';

export interface RunningServer {
  /** Where it listens, as an address to open on this machine. */
  url: string;
  /** The link that creates the first admin, until there is one. */
  setupUrl?: string;
  close(): Promise<void>;
}

/** How long requests that are under way may take once the server is stopping. */
const GRACE_MS = 2000;
const SWEEP_MS = 20;

/** The longest query, all in Chinese, takes 90 KB of a URL. */
const MAX_HEADER_BYTES = 128 * 1024;

async function stop(server: Server): Promise<void> {
  const deadline = Date.now() + GRACE_MS;
  // A kept-alive connection stays open after its last answer unless it is closed.
  const sweep = setInterval(
    () => (Date.now() < deadline ? server.closeIdleConnections() : server.closeAllConnections()),
    SWEEP_MS,
  );
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, host, port, onError = console.error } = options;
  const { publicUrl } = options;
  const live = createLiveStreams(store, onError);
  const courier = createCourier(store, createClient(options.settings), options.settings);
  const services: Services = {
    ...options,
    publicUrl,
    onError,
    live,
    courier,
    checkPassword: createPasswordCheck(store),
  };
  const { secret, digest } = newSecret();
  const needsSetup = await store.setup.offer(digest);

  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES });
  const bound = await listen(server, host, port);
  const url = localUrl(bound);
  // A server that is open to the network is reached by names that we cannot know.
  const names = isLoopback(bound.address) ? [host.toLowerCase(), new URL(publicUrl ?? url).hostname] : undefined;
  // The crawler shares this process, so the global Request and Response stay Node's own.
  server.on('request', getRequestListener(createApp(services, names).fetch, { overrideGlobalObjects: false }));
  return {
    url,
    // Browsers do not send a fragment, so the secret reaches no proxy's log.
    setupUrl: needsSetup ? `${publicUrl ?? url}/setup#${secret}` : undefined,
    async close() {
      live.close();
      await stop(server);
      await courier.client.close();
    },
  };
}
