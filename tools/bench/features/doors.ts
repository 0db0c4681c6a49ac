import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { QueueDepth } from '../../../src/domain/task.ts';
import { CLI, measure } from '../harness.ts';

const POLL_MS = 250;
const PROBE_MS = 200;

export interface Cost {
  seconds: number;
  cpuSeconds: number;
  /** The slowest of the reads and of the writes that another user made meanwhile. */
  worstMs?: { read: number; write: number };
}

const settingsFor = (data: string, delayMs = 0): string[] => [
  '--data',
  data,
  '--allow-network',
  '127.0.0.0/8',
  '--delay',
  String(delayMs),
];

export type Cli = (...args: string[]) => ReturnType<typeof measure>;

export const cliOn =
  (data: string): Cli =>
  (...args) =>
    measure(CLI, [...settingsFor(data), ...args]);

export interface Api {
  origin: string;
  token: string;
  /** A buffer is sent as it is, and any other body as JSON. */
  call(method: string, path: string, body?: unknown): Promise<string>;
  /** Waits until a reply passes a test. */
  until<Reply>(path: string, passes: (reply: Reply) => boolean): Promise<void>;
  /** What work costs the server, up to when its queues are empty again. */
  time(work: () => Promise<unknown>): Promise<Cost>;
}

function apiAt(origin: string, token: string): Api {
  const call: Api['call'] = async (method, path, body) => {
    const raw = body instanceof Buffer;
    const response = await fetch(origin + path, {
      method,
      headers: { authorization: `Bearer ${token}`, 'content-type': `application/${raw ? 'octet-stream' : 'json'}` },
      body: raw ? new Uint8Array(body) : JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return text;
  };
  const until: Api['until'] = async (path, passes) => {
    while (!passes(JSON.parse(await call('GET', path)))) await sleep(POLL_MS);
  };
  const cpuSeconds = async (): Promise<number> =>
    Number(/^process_cpu_seconds_total (.+)$/m.exec(await call('GET', '/metrics'))?.[1]);

  async function worstOf(signal: AbortSignal, ...request: Parameters<Api['call']>): Promise<number> {
    let worst = 0;
    for (; !signal.aborted; await sleep(PROBE_MS)) {
      const sentAt = performance.now();
      await call(...request);
      worst = Math.max(worst, performance.now() - sentAt);
    }
    return worst;
  }

  async function time(work: () => Promise<unknown>): Promise<Cost> {
    const [cpuBefore, startedAt, finished] = [await cpuSeconds(), performance.now(), new AbortController()];
    async function finish(): Promise<number> {
      await work();
      await until<{ queues: QueueDepth[] }>('/api/operations', ({ queues }) =>
        queues.every(({ waiting, running }) => !waiting && !running),
      );
      return (performance.now() - startedAt) / 1000;
    }
    const [read, write, seconds] = await Promise.all([
      worstOf(finished.signal, 'GET', '/api/documents?limit=1'),
      worstOf(finished.signal, 'POST', '/api/dead-letters/retry', { ids: [] }),
      finish().finally(() => finished.abort()),
    ]);
    return { seconds, cpuSeconds: (await cpuSeconds()) - cpuBefore, worstMs: { read, write } };
  }
  return { origin, token, call, until, time };
}

/** Runs `caifeng start` on a data folder. */
export async function withApi<T>(data: string, use: (api: Api) => Promise<T>, delayMs = 0): Promise<T> {
  const [cli, user] = [cliOn(data), `bench${Date.now()}`];
  await cli('user', 'add', user, '--role', 'admin');
  const token = (await cli('token', 'create', user)).stdout.trim();
  const server = spawn(process.execPath, [CLI, ...settingsFor(data, delayMs), 'start', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    for await (const line of createInterface(server.stdout))
      return await use(apiAt(new URL(line.slice(line.indexOf('http'))).origin, token));
    throw new Error('The server did not start');
  } finally {
    if (server.kill()) await once(server, 'exit');
  }
}
