import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

const SITES = 40;
const PAGES_A_SITE = 150;

export interface SlowWeb {
  sitemaps: string[];
  /** How many articles it has served. */
  served(): number;
  close(): void;
}

/** Sites under `.localhost` that answer late, with articles so short that latency and not CPU sets a crawl's pace. */
export async function startSlowWeb(latencyMs: number): Promise<SlowWeb> {
  let served = 0;
  const server = createServer(({ url = '', headers: { host } }, response) => {
    if (url === '/sitemap.xml') {
      const entries = Array.from(
        { length: PAGES_A_SITE },
        (_, n) => `<url><loc>http://${host}/news/${n}.html</loc></url>`,
      );
      response.end(`<urlset>${entries.join('')}</urlset>`);
    } else if (url.startsWith('/news/')) {
      const text = `The council met again today, and item ${++served} on its agenda was passed without any debate.`;
      const page = `<article><h1>Item ${served} is passed</h1><time>2024-03-05 10:00</time><p>${text}</p></article>`;
      setTimeout(() => response.setHeader('content-type', 'text/html').end(page), latencyMs);
    } else response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    sitemaps: Array.from({ length: SITES }, (_, site) => `http://site${site}.localhost:${port}/sitemap.xml`),
    served: () => served,
    close: () => server.close().closeAllConnections(),
  };
}
