import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { createForumSite } from './forum-site.ts';
import { createNewsSite } from './news-site.ts';
import { writeArticles } from './newsroom.ts';
import { type Masthead, OUTLETS } from './outlets.ts';
import monitors from './texts/monitors.json' with { type: 'json' };
import { FORUM, writeThreads } from './threads.ts';

const ADDRESS = '127.0.0.1';

export interface DemoSource extends Pick<Masthead, 'name' | 'group' | 'tier'> {
  url: string;
}

export interface DemoMonitor {
  name: string;
  query: string;
  rivals: { name: string; query: string }[];
}

export interface Demo {
  sources: DemoSource[];
  monitors: DemoMonitor[];
  /** What the crawler must be allowed to reach. */
  allowNetwork: string[];
  close(): Promise<void>;
}

export interface DemoOptions {
  /** By default any free one. */
  port?: number;
  /** The sites' clock. Their history ends, and the breaking story starts, at its first reading. */
  now?: () => number;
}

/**
 * Serves the demo's sites. They share one port and differ by their names under `.localhost`, since macOS and Windows
 * have no second loopback address.
 */
export async function startDemo({ port = 0, now = Date.now }: DemoOptions = {}): Promise<Demo> {
  const startedAt = now();
  const articles = writeArticles(startedAt);
  const outlets = Object.values(OUTLETS);
  const sites = new Map(outlets.map((outlet) => [outlet.host, createNewsSite(outlet, articles, now)]));
  sites.set(FORUM.host, createForumSite(writeThreads(startedAt), now));

  const app = new Hono()
    .use(etag())
    .all('*', (c) => sites.get(new URL(c.req.url).hostname)?.fetch(c.req.raw) ?? c.notFound());
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false })).listen(port, ADDRESS);
  await once(server, 'listening');
  const bound = (server.address() as AddressInfo).port;

  return {
    sources: [...outlets, FORUM].map(({ host, entry, name, group, tier }) => ({
      url: `http://${host}:${bound}${entry}`,
      name,
      group,
      tier,
    })),
    monitors,
    allowNetwork: [`${ADDRESS}/32`],
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
