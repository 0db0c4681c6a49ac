import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { type Benchmark, CLI, type Figure, withFolder } from './harness.ts';

const MINUTES = 30;
const SITES = 20;
const PUBLISH_EVERY_MS = 3000;
const FEED_LENGTH = 60;
const SAMPLE_MS = 10_000;

/** Growth from the second third of the run to the last that still counts as flat. */
const FLAT = 1.1;

const escaped = (text: string): string => text.replace(/[<&]/g, ' ');

/** Sites under `.localhost` that each publish a real article every few seconds, and list the latest in a feed. */
async function startLiveSites(shared: string): Promise<{ feeds: string[]; close(): void }> {
  const lines = gunzipSync(readFileSync(join(shared, 'data/events-zh/dev.jsonl.gz')))
    .toString()
    .trim()
    .split('\n');
  const texts: { title: string; text: string }[] = lines.map((line) => JSON.parse(line));
  const startedAt = Date.now();
  const server = createServer(({ url = '', headers }, response) => {
    const [site, n] = [Number(/\d+/.exec(headers.host ?? '')), Number(/\d+/.exec(url)?.[0])];
    const article = texts[(n * SITES + site) % texts.length];
    if (article) {
      const time = `<meta property="article:published_time" content="${new Date(startedAt + n * PUBLISH_EVERY_MS).toISOString()}">`;
      response.setHeader('content-type', 'text/html; charset=utf-8');
      response.end(`${time}<article><h1>${escaped(article.title)}</h1><p>${escaped(article.text)}</p></article>`);
    } else if (url === '/feed') {
      const latest = Math.floor((Date.now() - startedAt) / PUBLISH_EVERY_MS);
      const items = Array.from(
        { length: Math.min(latest + 1, FEED_LENGTH) },
        (_, i) => `<item><link>/news/${latest - i}.html</link></item>`,
      );
      response.end(`<rss><channel>${items.join('')}</channel></rss>`);
    } else response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    feeds: Array.from({ length: SITES }, (_, site) => `http://site${site}.localhost:${port}/feed`),
    close: () => server.close().closeAllConnections(),
  };
}

/** Megabytes in memory, open files, and megabytes of write-ahead log. Linux only. */
function sample(pid: number, data: string): number[] {
  const kilobytes = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
  return [
    kilobytes / 1024,
    readdirSync(`/proc/${pid}/fd`).length,
    statSync(join(data, 'caifeng.db-wal')).size / 2 ** 20,
  ];
}

/** The median decides, since a peak depends on whether a sample fell in the seconds that a round of training takes. */
function trend(name: string, values: number[]): Figure {
  const third = Math.ceil(values.length / 3);
  const thirds = [0, 1, 2].map((i) => values.slice(i * third, (i + 1) * third).sort((a, b) => a - b));
  const medians = thirds.map((each) => each[each.length >> 1] ?? 0);
  const [, second = 0, last = 0] = medians;
  return {
    name: `${name}, median in each third`,
    measured: `${medians.map(Math.round).join(', ')}; peaks ${thirds.map((each) => Math.round(each.at(-1) ?? 0)).join(', ')}`,
    target: 'flat',
    met: last <= second * FLAT,
  };
}

/** `start` with default settings, left running on sites that keep publishing. */
export const soak: Benchmark = ({ shared, scale }) =>
  withFolder(async (data) => {
    const sites = await startLiveSites(shared);
    const settings = ['--data', data, '--allow-network', '127.0.0.1'];
    const caifeng = (...args: string[]): string =>
      execFileSync(process.execPath, [CLI, ...settings, ...args], { encoding: 'utf8', stdio: 'pipe' });
    caifeng('source', 'add', ...sites.feeds);
    caifeng('monitor', 'add', '疫情');
    const server = spawn(process.execPath, [CLI, ...settings, 'start', '--port', '0'], {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    const samples: number[][] = [];
    try {
      while (samples.length * SAMPLE_MS < MINUTES * scale * 60_000) {
        await sleep(SAMPLE_MS);
        samples.push(sample(server.pid as number, data));
      }
    } finally {
      if (server.kill()) await once(server, 'exit');
      sites.close();
    }
    return [
      {
        name: `Documents after ${MINUTES * scale} minutes`,
        measured: caifeng('search', '--count', 'kind:article').trim(),
      },
      ...['Memory in MB', 'Open files', 'Write-ahead log in MB'].map((name, i) =>
        trend(
          name,
          samples.map((each) => each[i] ?? 0),
        ),
      ),
    ];
  });
