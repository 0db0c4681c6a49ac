import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { type Seeds, spell } from '../../src/analyze/category/lexicon.ts';
import type { ShippedFiles } from '../../src/analyze/category/shipped.ts';
import { catalogueOf, generalOf } from '../../src/domain/category.ts';
import { fold } from '../../src/text/fold.ts';
import { segment } from '../../src/text/segment.ts';

const OUTPUT = new URL('../../models/category/', import.meta.url);

/** A seed that is common in all news says less. These IDFs give the least and the full weight. */
const IDF_RANGE = { zh: [3, 8], en: [2, 7] } as const;
const LEAST_WEIGHT = 0.06;
/** For the `zh-weak` lists: everyday words, and single characters, that only lean toward a category. */
const WEAK_WEIGHT = 0.35;

interface Seed {
  category: string;
  code: string;
  /** `zh`, `zh-weak`, `en` or `sections`. */
  list: string;
  phrase: string;
}

const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim() && !line.startsWith('#'));
const readBeside = (path: string): string[] => linesOf(readFileSync(new URL(path, import.meta.url), 'utf8'));

/** A file has lines of `list: phrases`, first for its category and then under each `[subcategory]`. */
function readSeeds(): Seed[] {
  return catalogueOf().flatMap(({ code: category, subcategories }) => {
    let code = category;
    return readBeside(`category-seeds/${category}.txt`).flatMap((line) => {
      if (line.startsWith('[')) {
        code = line.trim().slice(1, -1);
        if (!subcategories.some((known) => known.code === code)) throw new Error(`${category} has no ${code}`);
        return [];
      }
      const [list = '', phrases = ''] = line.split(/:\s*/);
      return phrases.split(list.startsWith('zh') ? /\s+/ : /,\s*/).map((phrase) => ({ category, code, list, phrase }));
    });
  });
}

/** From the table that comes with jieba (MIT). */
function chineseIdf(): Map<string, number> {
  const table = readFileSync(createRequire(import.meta.url).resolve('@node-rs/jieba/idf.txt'), 'utf8');
  return new Map(linesOf(table).map((line) => [line.split(' ')[0] as string, Number(line.split(' ')[1])]));
}

/** From the opening sentences of Wikinews articles (CC BY 2.5), as collected in MewsC-16 by Studio Ousia. */
function englishIdf(shared: string): Map<string, number> {
  const rows = linesOf(gunzipSync(readFileSync(join(shared, 'data/category-en-wikinews/train.jsonl.gz'))).toString());
  const counts = new Map<string, number>();
  for (const row of rows)
    for (const word of new Set(segment(JSON.parse(row).text))) counts.set(word, (counts.get(word) ?? 0) + 1);
  return new Map([...counts].map(([word, count]) => [word, Math.log(rows.length / count)]));
}

function weigh(all: Seed[], language: 'zh' | 'en', idf: Map<string, number>): Seeds {
  const seeds = all
    .filter(({ list }) => list.startsWith(language))
    .map((seed) => ({ ...seed, phrase: spell(seed.phrase) }));
  const owners = new Map<string, Set<string>>();
  for (const { phrase, code } of seeds) owners.getOrInsert(phrase, new Set()).add(code);
  const [least, full] = IDF_RANGE[language];
  const weighed: Seeds = {};
  for (const { code, phrase, list } of seeds) {
    const rarity = Math.max(0, Math.min(1, ((idf.get(phrase) ?? full) - least) / (full - least)));
    const weight = Math.max(LEAST_WEIGHT, rarity ** 2) * (list === language ? 1 : WEAK_WEIGHT);
    weighed[code] ??= {};
    weighed[code][phrase] = Number((weight / (owners.get(phrase)?.size ?? 1)).toFixed(2));
  }
  return weighed;
}

function sectionsOf(seeds: Seed[]): ShippedFiles['sections'] {
  const named = catalogueOf().flatMap((category) =>
    [category, ...category.subcategories.filter(({ code }) => code !== generalOf(category.code))]
      .flatMap(({ name }) => [name.en, name.zh])
      // On most sites that is the front page.
      .filter((name) => name !== 'Home')
      .map((phrase) => ({ phrase, category: category.code })),
  );
  const listed = seeds.filter(({ list }) => list === 'sections');
  return Object.fromEntries([...named, ...listed].map(({ phrase, category }) => [fold(phrase), category]));
}

/** Writes models/category from the model-labelled seeds and examples beside this file. */
export function rebuildCategories(shared: string): void {
  const seeds = readSeeds();
  const files: ShippedFiles = {
    zh: weigh(seeds, 'zh', chineseIdf()),
    en: weigh(seeds, 'en', englishIdf(shared)),
    sections: sectionsOf(seeds),
    examples: readBeside('category-examples.txt').map((line) => {
      const [, label = '', title = ''] = /^(\S+) (.*)/.exec(line) ?? [];
      return { label, title };
    }),
  };
  mkdirSync(OUTPUT, { recursive: true });
  for (const [name, content] of Object.entries(files))
    writeFileSync(new URL(`${name}.json.gz`, OUTPUT), gzipSync(JSON.stringify(content), { level: 9 }));
}
