import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lexiconFolder } from './lexicon.ts';
import { unitsOf } from './units.ts';

/** Lines of a weight and the words that have it. */
export const heatFile = (): string => join(lexiconFolder('en'), 'heat.tsv');

/** The fit puts a threshold where one side is likelier than not; a side wins sooner, being one of three. */
const BASE_HEAT = 0.25;

let table: Map<number, number> | undefined;

function readTable(): Map<number, number> {
  const heats = new Map<number, number>();
  for (const line of readFileSync(heatFile(), 'utf8').split('\n')) {
    const [heat, words = ''] = line.split('\t');
    for (const key of unitsOf(words.trim()).keys) heats.set(key, Number(heat));
  }
  return heats;
}

/** How far an English remark takes a side at all, whichever it is: "!" and "ever" add, "according" takes away. */
export function heatOf(text: string): number {
  table ??= readTable();
  let heat = BASE_HEAT;
  for (const key of new Set(unitsOf(text).keys)) heat += table.get(key) ?? 0;
  return heat;
}
