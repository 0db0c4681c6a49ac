import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { withFolder } from '../bench/harness.ts';
import { caifeng, type EvalOptions, type Expectation, type Suite, score } from './harness.ts';

type Row = { label: string };

const FEW_LABELS = 10;
const CODES: Record<string, string> = { sport: 'sports', business: 'finance' };

const fileOf = ({ shared }: EvalOptions, set: string, part: string): string =>
  join(shared, 'data', set, `${part}.jsonl.gz`);
const rowsOf = (file: string): Row[] =>
  gunzipSync(readFileSync(file))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function save(folder: string, name: string, rows: object[]): string {
  writeFileSync(join(folder, name), rows.map((row) => JSON.stringify(row)).join('\n'));
  return join(folder, name);
}

function trainAndScore(
  options: EvalOptions,
  set: string,
  folder: string,
  ...inputs: string[]
): Promise<Record<string, number>> {
  const [task = '', model, gold] = [set.split('-')[0], join(folder, 'model'), fileOf(options, set, 'dev')];
  caifeng(['train', task, ...inputs, '--out', model]);
  return score(options, gold, caifeng(['analyze', task, gold, '--model', model]));
}

/** The macro-F1 on each set, and their mean. */
function trained(name: string, { mean, ...sets }: Record<string, Expectation> & { mean: Expectation }): Suite {
  return {
    name,
    expected: { ...sets, mean },
    run: (options) =>
      withFolder(async (folder) => {
        const figures: Record<string, number> = {};
        for (const set of Object.keys(sets))
          figures[set] = (await trainAndScore(options, set, folder, fileOf(options, set, 'train'))).macroF1 ?? 0;
        return { ...figures, mean: Object.values(figures).reduce((a, b) => a + b) / Object.keys(sets).length };
      }),
  };
}

const fewLabels: Suite = {
  name: 'category-few-labels',
  expected: { accuracy: { floor: 0.97, target: 0.95, peer: 0.935 } },
  run: (options) =>
    withFolder((folder) => {
      const rows = rowsOf(fileOf(options, 'category-zh-sina', 'train'));
      const first = new Set(
        [...new Set(rows.map(({ label }) => label))].flatMap((label) =>
          rows.filter((row) => row.label === label).slice(0, FEW_LABELS),
        ),
      );
      const rest = rows.filter((row) => !first.has(row)).map(({ label: _, ...row }) => row);
      return trainAndScore(
        options,
        'category-zh-sina',
        folder,
        save(folder, 'few.jsonl', [...first]),
        '--unlabelled',
        save(folder, 'rest.jsonl', rest),
      );
    }),
};

function shipped(set: string, accuracy: Expectation): Suite {
  return {
    name: `${set}-shipped`,
    expected: { accuracy },
    run: (options) =>
      withFolder((folder) => {
        const rows = rowsOf(fileOf(options, set, 'dev')).map((row) => ({
          ...row,
          label: CODES[row.label] ?? row.label,
        }));
        const [gold, among] = [save(folder, 'gold.jsonl', rows), [...new Set(rows.map(({ label }) => label))].join()];
        return score(options, gold, caifeng(['analyze', 'category', gold, '--among', among]));
      }),
  };
}

/** Each set's own peer is a linear SVM tuned on its dev file. The means' peers are for the unseen halves. */
export const labels: Suite[] = [
  trained('category-trained', {
    'category-zh': { floor: 0.91, peer: 0.921 },
    'category-zh-sina': { floor: 0.98, peer: 1 },
    'category-zh-titles': { floor: 0.76, peer: 0.729 },
    'category-zh-finance': { floor: 0.73, peer: 0.739 },
    'category-en': { floor: 0.97, peer: 0.97 },
    'category-en-wikinews': { floor: 0.63, peer: 0.628 },
    mean: { floor: 0.84, target: 0.84, peer: 0.826 },
  }),
  trained('sentiment-trained', {
    'sentiment-zh-news': { floor: 0.69, peer: 0.644 },
    'sentiment-zh-posts': { floor: 0.8, peer: 0.784 },
    'sentiment-zh-forum': { floor: 0.69, peer: 0.68 },
    'sentiment-en': { floor: 0.6, peer: 0.619 },
    'sentiment-en-posts': { floor: 0.7, peer: 0.697 },
    mean: { floor: 0.7, target: 0.7, peer: 0.672 },
  }),
  fewLabels,
  shipped('category-zh', { floor: 0.8, target: 0.78 }),
  shipped('category-zh-sina', { floor: 0.91, target: 0.88 }),
  shipped('category-en', { floor: 0.92, target: 0.92 }),
];
