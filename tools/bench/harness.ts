import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

export interface BenchOptions {
  /** The folder with the evaluation sets, the test web and the peers' scripts. */
  shared: string;
  /** Where the peers are installed. */
  peers: string;
  /** Multiplies each benchmark's usual size. */
  scale: number;
  /** A data folder in which `search` keeps its history between runs. */
  store?: string;
}

export interface Figure {
  name: string;
  measured: string;
  target?: string;
  met?: boolean;
}

export type Benchmark = (options: BenchOptions) => Promise<Figure[]>;

export interface Usage {
  stdout: string;
  seconds: number;
  /** Of the process and its threads, not of its children. */
  cpuSeconds: number;
  peakMegabytes: number;
}

const REPORT_USAGE = import.meta.resolve('./report-usage.mjs');

/** Runs a Node script from start to exit. */
export async function measure(script: string, args: string[]): Promise<Usage> {
  const startedAt = performance.now();
  const child = spawn(process.execPath, ['--import', REPORT_USAGE, script, ...args]);
  const output = Promise.all(
    [child.stdout, child.stderr].map(async (stream) => (await stream.setEncoding('utf8').toArray()).join('')),
  );
  const [code] = await once(child, 'exit');
  const seconds = (performance.now() - startedAt) / 1000;
  const [stdout = '', stderr = ''] = await output;
  if (code !== 0) throw new Error(`${script} exited with ${code}: ${stderr}`);
  const usage: NodeJS.ResourceUsage = JSON.parse([...stderr.matchAll(/^usage (.*)$/gm)].at(-1)?.[1] ?? '{}');
  return {
    stdout,
    seconds,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    peakMegabytes: usage.maxRSS / 1024,
  };
}

export async function withFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'caifeng-bench-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export interface TestWeb {
  sitemaps: string[];
  /** Where it reports what it has served. */
  stats: string;
}

/** Serves the test web from a process of its own, on loopback. */
export async function withTestWeb<T>(
  shared: string,
  options: Record<string, number>,
  use: (web: TestWeb) => Promise<T>,
): Promise<T> {
  const args = Object.entries({ minutes: 60, ...options }).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const server = spawn(process.execPath, [join(shared, 'tools/testweb.mjs'), ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    for await (const line of createInterface(server.stdout)) return await use(JSON.parse(line));
    throw new Error('The test web did not start');
  } finally {
    server.kill();
  }
}
