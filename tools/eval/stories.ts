import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { withFolder } from '../bench/harness.ts';
import { groupByTitles } from './classic-stories.ts';
import { caifeng, type EvalOptions, type Expectation, type Suite, score } from './harness.ts';
import { findPlantedCopies } from './reprints.ts';
import { groupWithWorkers, type Row } from './story-workers.ts';

const fileOf = ({ shared }: EvalOptions, set: string, part = 'dev'): string =>
  join(shared, `data/${set}/${part}.jsonl.gz`);
const linesOf = (rows: object[]): string => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

function parse<T>(lines: string): T[] {
  return lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const rowsIn = (file: string): Row[] => parse(gunzipSync(readFileSync(file)).toString());

/** A real stream has hundreds of events in a day, where the sets spread theirs over months. */
function groupAsOneDay(rows: Row[]): Promise<string> {
  return withFolder(async (folder) => {
    const file = join(folder, 'rows.jsonl');
    writeFileSync(file, linesOf(rows.map((row) => ({ ...row, published: '2022-03-01' }))));
    return caifeng(['analyze', 'stories', file]);
  });
}

async function bcubed(options: EvalOptions, set: string, labels: string): Promise<number> {
  return (await score(options, fileOf(options, set), labels)).bcubedF1 ?? 0;
}

/** The classic method is given its best threshold for each set. */
async function classic(options: EvalOptions, set: string): Promise<number> {
  const rows = rowsIn(fileOf(options, set));
  const figures: number[] = [];
  for (const stories of groupByTitles(rows, [0.05, 0.1, 0.15, 0.2, 0.3]))
    figures.push(await bcubed(options, set, linesOf(rows.map(({ id }, at) => ({ id, label: stories[at] })))));
  return Math.max(...figures);
}

/** Each peer is single-pass TF-IDF on whole texts, tuned for its set and told the IDF in advance. */
const SETS: Record<string, Expectation> = {
  'events-zh': { floor: 0.94, target: 0.93, peer: 0.841 },
  'events-zh-checked': { floor: 0.92, peer: 0.944 },
  'events-en': { floor: 0.91, peer: 0.916 },
  'events-en-leads': { floor: 0.87, peer: 0.752 },
  'events-en-titles': { floor: 0.85, peer: 0.782 },
};

const prefixed = (set: string): string => set.replace('events-', '');

export const stories: Suite[] = [
  {
    name: 'stories',
    expected: {
      ...Object.fromEntries(Object.entries(SETS).map(([set, expected]) => [prefixed(set), expected])),
      mean: { floor: 0.9, target: 0.89, peer: 0.847 },
      'zh-one-day': { floor: 0.89, target: 0.88, peer: 0.841 },
      // Of a set of unrelated articles on ten subjects, the share that is not in a story of more than 20.
      unclumped: { floor: 0.85 },
    },
    async run(options) {
      const figures: Record<string, number> = {};
      for (const set of Object.keys(SETS))
        figures[prefixed(set)] = await bcubed(options, set, caifeng(['analyze', 'stories', fileOf(options, set)]));
      const all = Object.values(figures);
      const oneDay = await groupAsOneDay(rowsIn(fileOf(options, 'events-zh')));
      const subjects = parse<{ label: number }>(
        await groupAsOneDay(rowsIn(fileOf(options, 'category-zh-sina', 'train'))),
      );
      const isSmall = ({ label }: { label: number }): boolean =>
        subjects.filter((row) => row.label === label).length <= 20;
      return {
        ...figures,
        mean: all.reduce((sum, figure) => sum + figure) / all.length,
        'zh-one-day': await bcubed(options, 'events-zh', oneDay),
        unclumped: subjects.filter(isSmall).length / subjects.length,
      };
    },
  },
  {
    name: 'stories-four-workers',
    expected: { zh: { floor: 0.93, target: 0.928 } },
    async run(options) {
      const rows = rowsIn(fileOf(options, 'events-zh'));
      const labels = await groupWithWorkers(rows, 4);
      return { zh: await bcubed(options, 'events-zh', linesOf(rows.map(({ id }, at) => ({ id, label: labels[at] })))) };
    },
  },
  {
    name: 'reprints',
    expected: { trimmed: { floor: 0.95 }, padded: { floor: 0.95 }, 'quote-apart': { floor: 0.95 } },
    async run(options) {
      const sets = ['events-zh-checked', 'events-en'].flatMap((set) => rowsIn(fileOf(options, set)));
      return findPlantedCopies(sets.map(({ text = '' }) => text).filter((text) => text.length > 300));
    },
  },
  {
    name: 'stories-classic',
    expected: Object.fromEntries(Object.keys(SETS).map((set) => [prefixed(set), { floor: 0 }])),
    async run(options) {
      const figures: Record<string, number> = {};
      for (const set of Object.keys(SETS)) figures[prefixed(set)] = await classic(options, set);
      return figures;
    },
  },
];
