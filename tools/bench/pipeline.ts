import { join } from 'node:path';
import { type Benchmark, CLI, measure, withFolder, withTestWeb } from './harness.ts';

const PAGES = 10_000;

/** The whole pipeline, start to exit, beside the fastest peer on the same pages. */
export const pipeline: Benchmark = ({ shared, peers, scale }) => {
  const pages = Math.round(PAGES * scale);
  return withTestWeb(shared, { pages }, ({ sitemaps }) =>
    withFolder(async (folder) => {
      const data = ['--data', join(folder, 'caifeng')];
      const ours = await measure(CLI, [
        'crawl',
        ...data,
        '--delay',
        '0',
        '--allow-network',
        '127.0.0.0/8',
        ...sitemaps,
      ]);
      const stored = Number((await measure(CLI, ['search', ...data, '--count', '本文编号'])).stdout);
      const lean = await measure(join(shared, 'peers/pipeline.mjs'), [
        '--dir',
        peers,
        '--out',
        join(folder, 'lean'),
        'lean',
        ...sitemaps,
      ]);
      const ratio = lean.seconds / ours.seconds;
      return [
        { name: 'Pages stored with their body', measured: `${stored} of ${pages}`, met: stored >= 0.99 * pages },
        { name: 'lean', measured: `${(pages / lean.seconds).toFixed(0)} pages/s` },
        {
          name: 'crawl',
          measured: `${(pages / ours.seconds).toFixed(0)} pages/s, ${((1000 * ours.cpuSeconds) / pages).toFixed(1)} ms of CPU a page`,
        },
        { name: 'crawl against lean', measured: `${ratio.toFixed(2)} times`, target: '4 times', met: ratio >= 4 },
        {
          name: 'Peak memory',
          measured: `${ours.peakMegabytes.toFixed(0)} MB`,
          target: 'under 700 MB',
          met: ours.peakMegabytes < 700,
        },
      ];
    }),
  );
};
