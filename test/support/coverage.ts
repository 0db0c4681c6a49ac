import { DEFAULTS } from '../../src/domain/settings.ts';
import { startPipeline } from '../../src/pipeline/pipeline.ts';
import type { Store } from '../../src/store/index.ts';
import { addDocuments } from './documents.ts';
import { report } from './events.ts';

export const WEEK = { from: '2024-03-04', until: '2024-03-10' };
export const MARKUP = '<script>alert(1)</script> | [x](y) & "q"';

const RECALL =
  'Lanlu recalled 12,000 cars after a dangerous brake defect caused crashes and injured drivers. Angry owners sued ' +
  'Lanlu, and regulators accused the company of hiding the failure for months. Dealers will replace the faulty valve.';

/** A monitor with a rival, and a fortnight of analysed news about both, with reprints and every kind of date. */
export async function addCoverage(store: Store) {
  const monitor = await store.monitors.add({
    name: 'Lanlu',
    query: 'Lanlu',
    rivals: [{ name: 'Tuoxi', query: 'Tuoxi' }],
  });
  const routine = Array.from({ length: 24 }, (_, at) => {
    const { title, text } = report(at % 6, at);
    const published = new Date(Date.parse('2024-02-28T23:30+08:00') + at * 11 * 3_600_000).toISOString();
    return { title: `${at % 4 ? 'Lanlu' : 'Tuoxi'} ${title}`, text, published, site: `paper${at % 3}.test` };
  });
  const copies = ['2024-03-05T09:00:00+08:00', '2024-03-05T23:10:00+08:00', '2024-03-06'].map((published, at) => {
    const site = `wire${at}.test`;
    return {
      title: 'Lanlu recalls cars over dangerous defect',
      text: RECALL,
      published,
      site,
      url: `https://${site}/a`,
    };
  });
  const [recall, , , marked, excluded, , long] = await addDocuments(store, [
    ...copies,
    {
      title: `Lanlu ${MARKUP}\u0001`,
      text: `Lanlu ${MARKUP}`,
      published: '2024-03-05',
      site: 'a.test',
      url: 'javascript:1',
    },
    { title: 'Lanlu the racehorse', text: 'Lanlu won at Ascot.', published: '2024-03-07T10:00:00+08:00' },
    { title: 'Lanlu, undated', text: 'Lanlu opens a showroom.', fetchedAt: Date.parse('2024-03-05T12:00+08:00') },
    { title: 'Almanac', text: `a${'𠮷野家'.repeat(3000)}`, published: '2020-01-01' },
    ...routine,
  ]);
  const settings = { ...DEFAULTS, data: '', allowNetwork: [], timezone: 'Asia/Shanghai', threads: 1 };
  const errors: unknown[] = [];
  const roles = ['classify', 'cluster', 'job'] as const;
  const pipeline = await startPipeline({
    store,
    settings,
    roles,
    scheduled: false,
    warn: (error) => errors.push(error),
  });
  await pipeline.drained(AbortSignal.timeout(60_000));
  await pipeline.stop();
  if (errors.length) throw errors[0];
  await store.annotations.set(monitor.id, [marked!], { pinned: true, note: `See ${MARKUP}` }, 'lin');
  await store.annotations.set(monitor.id, [excluded!], { excluded: true }, 'lin');
  await store.tags.change([recall!, excluded!], ['"Board" level'], []);
  const { story } = await store.documents.get(recall!);
  return { monitor: monitor.id, story: story!, recall: recall!, long: long! };
}
