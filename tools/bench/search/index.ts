import { existsSync, renameSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { addSources } from '../../../src/crawl/sources.ts';
import { DEFAULTS } from '../../../src/domain/settings.ts';
import { type Api, withApi } from '../features/doors.ts';
import { type Benchmark, type BenchOptions, type Figure, withFolder, withTestWeb } from '../harness.ts';
import { withStages } from '../monitors.ts';
import { writeHistory } from './history.ts';
import { DASHBOARDS, SEARCHES } from './mix.ts';

const DOCUMENTS = 1_000_000;

/** At the default delay, the test web's 50 hosts give 3,000 pages a minute, and so last for four. */
const PAGES = 12_000;
const MIN_PAGES_A_MINUTE = 2000;
const WARM_UP_MS = 5000;

/** By name, the requests that are sent together. */
type Asked = Record<string, string[]>;

function forEachSearch(path: string): Asked {
  return Object.fromEntries(
    SEARCHES.map((search) => [Object.values(search).join(', ') || 'everything', [path + new URLSearchParams(search)]]),
  );
}

const MEASURES = [
  { name: 'First page', asked: forEachSearch('documents?fold=true&'), rounds: 10, targetMs: 100 },
  { name: 'Dashboard', asked: DASHBOARDS, rounds: 10, targetMs: 250 },
  { name: 'Count', asked: forEachSearch('documents/count?'), rounds: 2, targetMs: 1500 },
  { name: 'Chart by day', asked: forEachSearch('documents/tally?by=day&by=sentiment&'), rounds: 2, targetMs: 1500 },
  { name: 'Chart by site', asked: forEachSearch('documents/tally?by=site&by=sentiment&'), rounds: 2, targetMs: 1500 },
];

function quantile(times: number[], share: number): number {
  return Math.round(times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? 0);
}

async function time({ call }: Api, { name, asked, rounds, targetMs }: (typeof MEASURES)[number]): Promise<Figure[]> {
  const cases = Object.entries(asked).map(([label, paths]) => ({ label, paths, times: [] as number[] }));
  for (let round = 0; round <= rounds; round++) {
    for (const { paths, times } of cases) {
      const sentAt = performance.now();
      await Promise.all(paths.map((path) => call('GET', `/api/${path}`)));
      times.push(performance.now() - sentAt);
    }
  }
  // The first round reads from disk what a server in daily use has in the system's cache, and is told apart.
  const cold = cases.flatMap(({ times }) => times.splice(0, 1));
  const all = cases.flatMap(({ times }) => times);
  const slowest = cases.map(({ label, times }) => ({ label, ms: quantile(times, 0.5) })).sort((a, b) => b.ms - a.ms);
  const shown = slowest.slice(0, 5).map(({ label, ms }) => `${label} ${ms} ms`);
  return [
    {
      name,
      measured: `median ${quantile(all, 0.5)} ms, p95 ${quantile(all, 0.95)} ms, of ${all.length}; cold, p95 ${quantile(cold, 0.95)} ms`,
      target: `p95 under ${targetMs} ms`,
      met: quantile(all, 0.95) < targetMs,
    },
    { name: '  Slowest, by their medians', measured: shown.join('; ') },
  ];
}

async function timeAll(api: Api): Promise<Figure[]> {
  const count = async (): Promise<number> => JSON.parse(await api.call('GET', '/api/documents/count')).count;
  await sleep(WARM_UP_MS);
  const [before, startedAt] = [await count(), performance.now()];
  const figures: Figure[] = [];
  for (const measure of MEASURES) figures.push(...(await time(api, measure)));
  const rate = Math.round((60_000 * ((await count()) - before)) / (performance.now() - startedAt));
  const measured = `${before} documents, and ${rate} more a minute`;
  return [
    { name: 'Store', measured, target: `${MIN_PAGES_A_MINUTE} a minute`, met: rate >= MIN_PAGES_A_MINUTE },
    ...figures,
  ];
}

/** It gets its name only once it is whole. */
async function build(data: string, count: number): Promise<void> {
  const draft = `${data}.part`;
  rmSync(draft, { recursive: true, force: true });
  await writeHistory(draft, count);
  renameSync(draft, data);
}

async function searchIn(data: string, { shared, scale }: BenchOptions): Promise<Figure[]> {
  if (!existsSync(data)) await build(data, DOCUMENTS * scale);
  return withTestWeb(shared, { pages: PAGES }, async ({ sitemaps }) => {
    await withStages(data, [], async (store) => {
      // Those of an earlier run, whose web is gone.
      for (const { id, paused } of await store.sources.list()) if (!paused) await store.sources.remove(id);
      await addSources(
        store,
        sitemaps.map((url) => ({ url })),
      );
    });
    return withApi(data, timeAll, DEFAULTS.delay);
  });
}

/** Through the API, one user at a time, while the server crawls the test web into a year of synthetic news. */
export const search: Benchmark = (options) =>
  options.store ? searchIn(options.store, options) : withFolder((folder) => searchIn(`${folder}/data`, options));
