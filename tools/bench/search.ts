import { prepareDocument } from '../../src/crawl/prepare.ts';
import { FACETS } from '../../src/domain/selection.ts';
import { compileQuery } from '../../src/query/compile.ts';
import { createQuerySet } from '../../src/query/query-set.ts';
import { subjectOf } from '../../src/query/subject.ts';
import { openStore, type Store } from '../../src/store/index.ts';
import { type Benchmark, type Figure, withFolder } from './harness.ts';
import { syntheticNews } from './synthetic-news.ts';

const DOCUMENTS = 1_000_000;
const BATCH = 100;
const RUNS = 5;
const timezone = 'Asia/Shanghai';

const QUERIES: { query: string; masks?: string[] }[] = [
  { query: '' },
  { query: '的' },
  { query: '记者' },
  { query: '中国' },
  { query: 'A股' },
  { query: '采风科技' },
  { query: '小米', masks: ['小米粥'] },
  { query: '(中国|美国)+(经济|市场)-小米' },
  { query: '-记者' },
  { query: '记者 site:site399.example' },
  { query: '记者 after:7d' },
  { query: '=WHO' },
  { query: '汽车 NEAR/5 召回' },
  { query: '中国 NEAR/5 经济' },
];

export async function fill(store: Store, count: number): Promise<void> {
  const news = syntheticNews();
  for (let done = 0; done < count; done += BATCH) {
    const arrivals = Array.from({ length: BATCH }, (_, index) => ({
      document: prepareDocument(`${done + index}`, news.document((done + index) / count), timezone),
      fetchedAt: Date.now(),
    }));
    await store.documents.save(arrivals);
  }
}

export async function medianMs(run: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let turn = 0; turn < RUNS; turn++) {
    const startedAt = performance.now();
    await run();
    times.push(performance.now() - startedAt);
  }
  return times.sort((a, b) => a - b)[RUNS >> 1] as number;
}

export async function timeQueries({ search }: Store): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const asked of QUERIES) {
    const selection = { ...asked, timezone };
    const times = {
      page: await medianMs(() => search.list(selection)),
      ranked: await medianMs(() => search.list(selection, { order: 'relevance' })),
      count: await medianMs(() => search.count(selection)),
      charts: await medianMs(() => search.tally(selection, [['day', 'sentiment'], ['site']])),
      facets: await medianMs(() => search.facets(selection, FACETS.slice(0, 6))),
    };
    const measured = Object.entries(times).map(([name, ms]) => `${name} ${ms.toFixed(0)} ms`);
    figures.push({
      name: `${asked.query || 'everything'} (${await search.count(selection)} documents)`,
      measured: measured.join(', '),
      target: 'page 100 ms, count and charts 1500 ms',
      met: times.page < 100 && Math.max(times.count, times.charts) < 1500,
    });
  }
  return figures;
}

/** What a document pays for standing queries, each with three names, three topics, an exclusion and a mask. */
export async function timeMatching(): Promise<Figure[]> {
  const { word, document } = syntheticNews();
  const subjects = Array.from({ length: 1000 }, () => subjectOf(document(1)));
  const name = (): string => [word(), word(), word()].join('').slice(0, 4);
  const queries = Array.from({ length: 1000 }, (_, id) => {
    const brand = name();
    const text = `(${brand}|${name()}|brand${id}) (${word()}|${word()}|${word()}) -${name()}`;
    return { id, query: compileQuery(text, [brand + word()]) };
  });
  const figures: Figure[] = [];
  for (const count of [1, 1000]) {
    const match = createQuerySet(queries.slice(0, count));
    const ms = await medianMs(() => subjects.map((subject) => match(subject, { timezone, now: Date.now() })));
    figures.push({
      name: `matching ${count} standing`,
      measured: `${(ms / subjects.length).toFixed(3)} ms a document`,
    });
  }
  return figures;
}

/** Searches over synthetic news, on an otherwise idle embedded store. */
export const search: Benchmark = ({ scale }) =>
  withFolder(async (data) => {
    const store = await openStore({ data });
    try {
      await fill(store, DOCUMENTS * scale);
      return [...(await timeQueries(store)), ...(await timeMatching())];
    } finally {
      await store.close();
    }
  });
