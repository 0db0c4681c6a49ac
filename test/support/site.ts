import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface SiteRequest {
  method: string;
  /** With its query. */
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
  /** Milliseconds since 1970. */
  at: number;
}

export interface SiteReply {
  status?: number;
  headers?: Record<string, string | string[]>;
  body?: string | Uint8Array;
}

/** A bare body is served as HTML. A function that returns nothing answers through `response`, or never. */
export type SitePage = string | Uint8Array | SiteReply | ((request: SiteRequest, response: ServerResponse) => unknown);

export interface Site {
  /** Such as `http://127.0.0.1:4567`. */
  origin: string;
  port: number;
  url(path: string): string;
  /** By path with query, else by path alone, else `*`. Change it at any time. Anything else is a 404. */
  pages: Map<string, SitePage>;
  requests: SiteRequest[];
  close(): Promise<void>;
}

/** The value of `allowNetwork` that reaches these sites. */
export const LOOPBACK = ['127.0.0.1'];

function send(response: ServerResponse, page: string | Uint8Array | SiteReply): void {
  const reply: SiteReply = typeof page === 'string' || page instanceof Uint8Array ? { body: page } : page;
  response.statusCode = reply.status ?? 200;
  // Bytes may be in any encoding, which the page itself then declares.
  response.setHeader('content-type', typeof reply.body === 'string' ? 'text/html; charset=utf-8' : 'text/html');
  for (const [name, value] of Object.entries(reply.headers ?? {})) response.setHeader(name, value);
  response.end(reply.body);
}

/** Serves pages on loopback and records what is asked of it. */
export async function startSite(initial: Record<string, SitePage> = {}): Promise<Site> {
  const pages = new Map(Object.entries(initial));
  const requests: SiteRequest[] = [];

  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = 'GET', url: path = '/', headers } = incoming;
    const request = { method, path, headers, at: Date.now(), body: await text(incoming).catch(() => '') };
    requests.push(request);
    const page = pages.get(path) ?? pages.get(path.replace(/\?.*/, '')) ?? pages.get('*') ?? { status: 404 };
    const reply = typeof page === 'function' ? await page(request, response) : page;
    if (reply !== undefined && !response.headersSent) send(response, reply as SiteReply);
  }

  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const origin = `http://127.0.0.1:${port}`;
  return {
    origin,
    port,
    url: (path) => origin + path,
    pages,
    requests,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
