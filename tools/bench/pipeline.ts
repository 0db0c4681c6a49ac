import { join } from 'node:path';
import { STORE_FILE } from '../../src/store/engine/embedded.ts';
import { inspect } from '../../src/store/engine/sqlite-file.ts';
import { type Benchmark, CLI, measure, type TestWeb, type Usage, withFolder, withTestWeb } from './harness.ts';
import { withStages } from './monitors.ts';

const PAGES = 10_000;
const MAX_MEGABYTES = 700;

/** Growth over ten times the pages that still counts as flat. */
const FLAT = 1.1;

/** A host at the default delay gives a little over 50 pages a minute. The smaller web is for a machine that the larger saturates. */
const PACED = { delayMs: 1000, hosts: 200, fewerHosts: 100 };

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

/** The whole pipeline beside the fastest peer. It runs before and after the peer, as a machine's speed drifts. */
export const pipeline: Benchmark = ({ shared, peers, scale }) => {
  const pages = Math.round(PAGES * scale);
  return withTestWeb(shared, { pages }, async (web) => {
    const before = await crawl(web);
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
    const after = await crawl(web);
    const ratio = lean.seconds / ((before.seconds + after.seconds) / 2);
    const stored = Math.min(before.stored, after.stored);
    const peak = Math.max(before.peakMegabytes, after.peakMegabytes);
    return [
      {
        name: 'Pages stored with their body',
        measured: `${stored} of ${pages}`,
        met: stored >= 0.99 * pages,
      },
      { name: 'lean', measured: `${(pages / lean.seconds).toFixed(0)} pages/s` },
      { name: 'crawl, before', measured: paceOf(before, pages) },
      { name: 'crawl, after', measured: paceOf(after, pages) },
      { name: 'crawl against lean', measured: `${ratio.toFixed(2)} times`, target: '4 times', met: ratio >= 4 },
      {
        name: 'Peak memory',
        measured: `${peak.toFixed(0)} MB`,
        target: `under ${MAX_MEGABYTES} MB`,
        met: peak < MAX_MEGABYTES,
      },
    ];
  });
};

/** From a page's arrival to the commit of its story and alerts. */
function delays(
  shared: string,
  pages: number,
  hosts: number,
): Promise<{ aMinute: number; median: number; p99: number }> {
  return withTestWeb(shared, { pages, hosts }, async (web) => {
    const { times } = await crawl(web, { delayMs: PACED.delayMs });
    const waits = times.map(({ fetchedAt, analyzedAt }) => analyzedAt - fetchedAt).sort((a, b) => a - b);
    const [median = 0, p99 = 0] = [0.5, 0.99].map((share) => waits[Math.floor(share * waits.length)]);
    const aMinute = (60_000 * times.length) / ((times.at(-1)?.fetchedAt ?? 0) - (times[0]?.fetchedAt ?? 0));
    return { aMinute: Math.round(aMinute), median, p99 };
  });
}

export const latency: Benchmark = async ({ shared, scale }) => {
  const { aMinute, median, p99 } = await delays(shared, Math.round(PAGES * scale), PACED.hosts);
  const half = await delays(shared, Math.round((PAGES * scale) / 2), PACED.fewerHosts);
  return [
    { name: 'Pages a minute', measured: String(aMinute), target: '10,000', met: aMinute >= 9500 },
    {
      name: 'Fetched to analysed',
      measured: `median ${median} ms, p99 ${p99} ms`,
      target: 'p99 under 1 s',
      met: p99 < 1000,
    },
    { name: `At ${half.aMinute} a minute`, measured: `median ${half.median} ms, p99 ${half.p99} ms` },
  ];
};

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

/** The two crawls run at once, so that drift touches both alike. Both are bound by CPU, which therefore gives their pace. */
export const manyMonitors: Benchmark = ({ shared, scale }) => {
  const pages = Math.round(PAGES * scale);
  return withTestWeb(shared, { pages }, async (web) => {
    const [one, many] = await Promise.all([crawl(web), crawl(web, { monitors: 1000 })]);
    const loss = 1 - one.cpuSeconds / many.cpuSeconds;
    return [
      { name: 'crawl with one monitor', measured: paceOf(one, pages) },
      { name: 'crawl with 1,000', measured: paceOf(many, pages) },
      { name: 'Throughput lost', measured: `${(100 * loss).toFixed(1)}%`, target: 'under 10%', met: loss < 0.1 },
    ];
  });
};
