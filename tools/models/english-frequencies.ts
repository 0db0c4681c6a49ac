import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { segment } from '../../src/text/segment.ts';
import { termsOf } from '../../src/text/terms.ts';

/** The set has only first sentences. A word's share of articles is taken to be its share of words times this. */
const ARTICLE_WORDS = 200;
const MAX_SHARE = 0.9;
const MIN_COUNT = 5;

export function rebuildEnglishFrequencies(shared: string): void {
  const lines = gunzipSync(readFileSync(join(shared, 'data/category-en-wikinews/train.jsonl.gz'))).toString();
  const words = lines
    .trim()
    .split('\n')
    .flatMap((line) => segment(JSON.parse(line).text))
    .filter((word) => /\w/.test(word));
  const counts = new Map<string, number>();
  for (const term of termsOf(words)) counts.set(term, (counts.get(term) ?? 0) + 1);
  const shares = [...counts]
    .filter(([, count]) => count >= MIN_COUNT)
    .sort(([, a], [, b]) => b - a)
    .map(([term, count]) => [term, Number(Math.min(MAX_SHARE, (ARTICLE_WORDS * count) / words.length).toPrecision(2))]);
  writeFileSync('models/stories/english.json', `${JSON.stringify(Object.fromEntries(shares))}\n`);
}
