import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { addSources } from '../../src/crawl/sources.ts';
import { openStore } from '../../src/store/index.ts';
import { needPostgres, startPostgres } from '../../test/support/postgres.ts';
import { needRabbit, startRabbit } from '../../test/support/rabbit.ts';
import { type Benchmark, CLI, type Figure, measure, withTestWeb } from './harness.ts';
import { type SlowWeb, startSlowWeb } from './slow-web.ts';

const LATENCY_MS = 200;
const WARM_UP_PAGES = 30;
const WINDOW_MS = 8000;

interface Servers {
  postgres: Awaited<ReturnType<typeof startPostgres>>;
  rabbit: Awaited<ReturnType<typeof startRabbit>>;
}

const settingsFor = (database: string, { rabbit }: Servers): string[] => [
  '--database',
  database,
  '--broker',
  rabbit.url,
  '--delay',
  '0',
  '--allow-network',
  '127.0.0.0/8',
];

/** Pages a second, once steady, for fetch workers with these numbers of connections. One more process does the rest. */
async function fetchRate(servers: Servers, web: SlowWeb, connections: number[]): Promise<number> {
  const database = await servers.postgres.createDatabase();
  const store = await openStore({ data: '', database });
  const worker = (...args: string[]): ChildProcess =>
    spawn(process.execPath, [CLI, 'worker', ...settingsFor(database, servers), ...args], { stdio: 'ignore' });
  const workers = connections.map((count) =>
    worker('--roles', 'fetch', '--threads', '1', '--connections', String(count)),
  );
  workers.push(worker('--roles', 'extract,classify,cluster'));
  try {
    while ((await store.workers.list()).length < workers.length) await sleep(100);
    const before = web.served();
    await addSources(
      store,
      web.sitemaps.map((url) => ({ url })),
    );
    const warmUp = WARM_UP_PAGES * connections.reduce((sum, count) => sum + count / 2, 0);
    while (web.served() < before + warmUp) await sleep(100);
    const [first, startedAt] = [web.served(), performance.now()];
    await sleep(WINDOW_MS);
    return ((web.served() - first) * 1000) / (performance.now() - startedAt);
  } finally {
    await Promise.all(workers.map((child) => child.kill('SIGKILL') && once(child, 'exit')));
    await store.close();
  }
}

/** CPU time of a process and all its descendants, ended ones included. Linux only. */
function treeCpuMs(root: number): number {
  const processes = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        const fields = readFileSync(`/proc/${pid}/stat`, 'latin1').replace(/.*\) /s, '').split(' ').map(Number);
        return [{ pid: Number(pid), parent: fields[1], ticks: fields.slice(11, 15).reduce((a, b) => a + b) }];
      } catch {
        return [];
      }
    });
  const ticksOf = (pid: number): number =>
    processes.reduce(
      (sum, each) => sum + (each.pid === pid ? each.ticks : each.parent === pid ? ticksOf(each.pid) : 0),
      0,
    );
  return ticksOf(root) * 10;
}

async function costs(servers: Servers, shared: string, pages: number): Promise<Figure[]> {
  const database = await servers.postgres.createDatabase();
  const cpu = (): number[] => [servers.postgres.pid(), servers.rabbit.pid()].map(treeCpuMs);
  return withTestWeb(shared, { pages }, async ({ sitemaps }) => {
    const before = cpu();
    const { cpuSeconds } = await measure(CLI, ['crawl', ...settingsFor(database, servers), ...sitemaps]);
    const spent = [...cpu().map((ms, i) => ms - (before[i] ?? 0)), cpuSeconds * 1000];
    return [
      ...['PostgreSQL', 'RabbitMQ', 'Caifeng'].map((name, i) => ({
        name: `CPU of ${name}`,
        measured: `${((spent[i] ?? 0) / pages).toFixed(1)} ms a page`,
      })),
      { name: 'Disk', measured: `${((await servers.postgres.sizeOf(database)) / 1024 / pages).toFixed(0)} KB a page` },
    ];
  });
}

async function scaling(servers: Servers): Promise<Figure[]> {
  const web = await startSlowWeb(LATENCY_MS);
  try {
    const rate = (...connections: number[]): Promise<number> => fetchRate(servers, web, connections);
    const [one, four] = [await rate(5), await rate(5, 5, 5, 5)];
    const solo = [await rate(2), await rate(4), await rate(8)];
    const together = await rate(2, 4, 8);
    const share = together / solo.reduce((a, b) => a + b);
    // With the work split equally, all three are done when the slowest is.
    const equalSplit = 3 * Math.min(...solo);
    return [
      { name: 'One fetch worker; four', measured: `${one.toFixed(1)}; ${four.toFixed(1)} pages/s` },
      {
        name: 'Four against one',
        measured: `${(four / one).toFixed(2)} times`,
        target: '3.7 times',
        met: four / one >= 3.7,
      },
      {
        name: 'Speeds 1 : 2 : 4, alone; together',
        measured: `${solo.map((each) => each.toFixed(1)).join(', ')}; ${together.toFixed(1)} pages/s`,
      },
      { name: 'Together against the sum', measured: `${(100 * share).toFixed(0)}%`, target: '90%', met: share >= 0.9 },
      { name: 'Together against an equal split', measured: `${(together / equalSplit).toFixed(2)} times` },
    ];
  } finally {
    web.close();
  }
}

/** How fetching scales over workers, and what the servers spend on a page. */
export const cluster: Benchmark = async ({ shared, scale }) => {
  const [initdb, script] = [needPostgres(), needRabbit()];
  if (!initdb || !script) return [];
  const servers = { postgres: await startPostgres(initdb), rabbit: await startRabbit(script) };
  try {
    return [...(await scaling(servers)), ...(await costs(servers, shared, Math.round(2000 * scale)))];
  } finally {
    await Promise.all([servers.postgres.close(), servers.rabbit.close()]);
  }
};
