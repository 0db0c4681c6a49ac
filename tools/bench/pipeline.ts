import { join } from 'node:path';
import { STORE_FILE } from '../../src/store/engine/embedded.ts';
import { inspect } from '../../src/store/engine/sqlite-file.ts';
import { type Benchmark, CLI, measure, type TestWeb, type Usage, withFolder, withTestWeb } from './harness.ts';
import { withStages } from './monitors.ts';

const PAGES = 10_000;
const MAX_MEGABYTES = 700;

/** Growth over ten times the pages that still counts as flat. */
const FLAT = 1.1;

/** The test web's 50 hosts, each asked this often, give a little over 10,000 pages a minute. */
const PACED_DELAY_MS = 280;

/** Common enough in the test web's stories that the first monitor has matches to store and alerts to raise. */
const WATCHED = '疫情';

interface Crawled extends Usage {
  /** Documents that hold their page's marker. */
  stored: number;
  /** Of each analysed document, in the order of their fetching. */
  times: { fetchedAt: number; analyzedAt: number }[];
}

/** Each searches its history here, which is no part of the crawl. */
function addMonitors(data: string, count: number): Promise<void> {
  return withStages(data, ['job'], async (store, drain) => {
    await store.monitors.add({ name: WATCHED, query: WATCHED });
    for (let id = 1; id < count; id++)
      await store.monitors.add({ name: `品牌${id}号`, query: `(品牌${id}号 OR brand${id}) -招聘广告` });
    await drain();
  });
}

/** Crawls the test web into a new store, start to exit, with every stage on. */
function crawl({ sitemaps }: TestWeb, { monitors = 1, delayMs = 0 } = {}): Promise<Crawled> {
  return withFolder(async (data) => {
    const settings = ['--data', data, '--delay', String(delayMs), '--allow-network', '127.0.0.0/8'];
    await addMonitors(data, monitors);
    const usage = await measure(CLI, ['crawl', ...settings, '--max-pages', '1000000', ...sitemaps]);
    const stored = Number((await measure(CLI, ['search', ...settings, '--count', '本文编号'])).stdout);
    const times = inspect(join(data, STORE_FILE), (db) =>
      db
        .prepare(
          'select fetched_at as fetchedAt, analyzed_at as analyzedAt from documents where analyzed_at order by 1',
        )
        .all(),
    ) as Crawled['times'];
    return { ...usage, stored, times };
  });
}

function paceOf({ seconds, cpuSeconds }: Usage, pages: number): string {
  return `${(pages / seconds).toFixed(0)} pages/s, ${((1000 * cpuSeconds) / pages).toFixed(1)} ms of CPU a page`;
}

/** The whole pipeline beside the fastest peer on the same pages. */
export const pipeline: Benchmark = ({ shared, peers, scale }) => {
  const pages = Math.round(PAGES * scale);
  return withTestWeb(shared, { pages }, async (web) => {
    const ours = await crawl(web);
    const lean = await withFolder((out) =>
      measure(join(shared, 'peers/pipeline.mjs'), [
        '--dir',
        peers,
        '--out',
        join(out, 'lean'),
        'lean',
        ...web.sitemaps,
      ]),
    );
    const ratio = lean.seconds / ours.seconds;
    return [
      {
        name: 'Pages stored with their body',
        measured: `${ours.stored} of ${pages}`,
        met: ours.stored >= 0.99 * pages,
      },
      { name: 'lean', measured: `${(pages / lean.seconds).toFixed(0)} pages/s` },
      { name: 'crawl', measured: paceOf(ours, pages) },
      { name: 'crawl against lean', measured: `${ratio.toFixed(2)} times`, target: '4 times', met: ratio >= 4 },
      {
        name: 'Peak memory',
        measured: `${ours.peakMegabytes.toFixed(0)} MB`,
        target: `under ${MAX_MEGABYTES} MB`,
        met: ours.peakMegabytes < MAX_MEGABYTES,
      },
    ];
  });
};

/** From a page's arrival to the commit of its story and alerts. */
export const latency: Benchmark = ({ shared, scale }) =>
  withTestWeb(shared, { pages: Math.round(PAGES * scale) }, async (web) => {
    const { times } = await crawl(web, { delayMs: PACED_DELAY_MS });
    const waits = times.map(({ fetchedAt, analyzedAt }) => analyzedAt - fetchedAt).sort((a, b) => a - b);
    const [median = 0, p99 = 0] = [0.5, 0.99].map((share) => waits[Math.floor(share * waits.length)]);
    const aMinute = (60_000 * times.length) / ((times.at(-1)?.fetchedAt ?? 0) - (times[0]?.fetchedAt ?? 0));
    return [
      { name: 'Pages a minute', measured: aMinute.toFixed(0), target: '10,000', met: aMinute >= 9500 },
      {
        name: 'Fetched to analysed',
        measured: `median ${median} ms, p99 ${p99} ms`,
        target: 'p99 under 1 s',
        met: p99 < 1000,
      },
    ];
  });

/** The test web holds its pages in memory, and needs 5 GB for 100,000. */
export const memory: Benchmark = async ({ shared, scale }) => {
  const pages = Math.round(PAGES * scale);
  const [few, many] = [
    await withTestWeb(shared, { pages }, crawl),
    await withTestWeb(shared, { pages: 10 * pages }, crawl),
  ];
  return [
    {
      name: `Peak memory over ${many.stored} pages against ${few.stored}`,
      measured: `${many.peakMegabytes.toFixed(0)} MB against ${few.peakMegabytes.toFixed(0)}`,
      target: `flat, and under ${MAX_MEGABYTES} MB`,
      met: many.peakMegabytes < Math.min(MAX_MEGABYTES, FLAT * few.peakMegabytes),
    },
  ];
};

export const manyMonitors: Benchmark = ({ shared, scale }) => {
  const pages = Math.round(PAGES * scale);
  return withTestWeb(shared, { pages }, async (web) => {
    const [one, many] = [await crawl(web), await crawl(web, { monitors: 1000 })];
    const loss = 1 - one.seconds / many.seconds;
    return [
      { name: 'crawl with one monitor', measured: paceOf(one, pages) },
      { name: 'crawl with 1,000', measured: paceOf(many, pages) },
      { name: 'Throughput lost', measured: `${(100 * loss).toFixed(1)}%`, target: 'under 10%', met: loss < 0.1 },
    ];
  });
};
