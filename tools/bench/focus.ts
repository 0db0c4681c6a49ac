import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { roll } from '../../src/demo/dice.ts';
import { startSite } from '../../test/support/site.ts';
import { topicalWeb } from '../../test/support/topical-web.ts';
import { type Benchmark, CLI, type Figure, measure, withFolder } from './harness.ts';
import { type Labelled, labelledIn } from './labelled.ts';

const TOPIC = 'auto';
const SAMPLES = 10;

/** The set has no headlines, so an article's first words stand in. */
const HEADLINE_LENGTH = 30;

type Score = ReturnType<ReturnType<typeof topicalWeb>['score']>;

const described = ({ pages, harvest, recall }: Score): string =>
  `${pages} pages, harvest rate ${(100 * harvest).toFixed(0)}%, recall ${(100 * recall).toFixed(0)}%`;

/** Learns the topic from samples in an empty store, and gives the paths that a focused crawl asks for. */
function crawlFocused(pages: Record<string, string>, samples: Labelled[], flags: string[]): Promise<string[]> {
  return withFolder(async (folder) => {
    const site = await startSite(pages);
    try {
      const settings = ['--data', join(folder, 'data'), '--delay', '0', '--allow-network', '127.0.0.1'];
      const files = samples.flatMap(({ text }, n) => {
        writeFileSync(join(folder, `${n}.txt`), text);
        return ['--file', join(folder, `${n}.txt`)];
      });
      await measure(CLI, ['topic', 'add', TOPIC, ...files, ...settings]);
      await measure(CLI, ['crawl', site.url('/'), '--topic', '1', '--max-depth', '100', ...flags, ...settings]);
      return site.requests.map(({ path }) => path);
    } finally {
      await site.close();
    }
  });
}

/** A web of real articles on ten subjects. Each mode may fetch a fifth of it, and pruning also runs to its end. */
export const focus: Benchmark = async ({ shared }) => {
  const articles = labelledIn(shared, 'category-zh', 'train')
    .sort((a, b) => roll(a.id, 0, 1e6) - roll(b.id, 0, 1e6))
    .map((row) => ({ ...row, title: row.text.trim().slice(0, HEADLINE_LENGTH).replace(/\s+/g, ' ') }));
  const samples = labelledIn(shared, 'category-zh', 'dev')
    .filter(({ label }) => label === TOPIC)
    .slice(0, SAMPLES);
  const web = topicalWeb(articles);
  const budget = ['--max-pages', String(Math.round(articles.length / 5))];
  const figures: Figure[] = [{ name: 'The whole web', measured: described(web.score(web.breadthFirst, TOPIC)) }];
  const modes = {
    follow: budget,
    prune: [...budget, '--prune'],
    'prune, to its end': ['--max-pages', '100000', '--prune'],
  };
  for (const [name, flags] of Object.entries(modes)) {
    const ours = web.score(await crawlFocused(web.pages, samples, flags), TOPIC);
    const blind = web.score(web.breadthFirst.slice(0, ours.pages), TOPIC);
    const ratio = ours.harvest / blind.harvest;
    figures.push({
      name,
      measured: `${described(ours)}; breadth-first: ${described(blind)}; ${ratio.toFixed(1)} times`,
      ...(name === 'prune' && { target: '3 times', met: ratio >= 3 }),
    });
  }
  return figures;
};
