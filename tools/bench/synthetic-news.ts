import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { DocumentContent } from '../../src/domain/document.ts';
import { DAY_MS } from '../../src/text/zone.ts';

/** About 1,000 characters, as in a typical news article. */
const WORDS = 500;
const SITES = 400;

/** Texts that benchmarks search for, with the share of documents that has each. */
const PLANTED: [string, number][] = [
  ['记者', 0.6],
  ['A股', 0.1],
  ['小米', 0.03],
  ['小米粥', 0.003],
  ['汽车召回', 0.005],
  [' WHO ', 0.002],
  [' who ', 0.02],
  ['采风科技', 0.0001],
];

export interface SyntheticNews {
  /** A word, as often as Chinese uses it. */
  word(): string;
  /** The document at a point, from 0 to 1, of the past year. One in twenty arrives late, as backfill does. */
  document(progress: number): DocumentContent;
}

/** Park and Miller's generator, from 0 to 1. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** The same on every run. Its words and their frequencies are those of the segmenter's dictionary. */
export function syntheticNews(): SyntheticNews {
  const random = seeded(1);
  const folder = dirname(createRequire(import.meta.url).resolve('@node-rs/jieba'));
  const urn = readFileSync(join(folder, 'dict.txt'), 'utf8')
    .split('\n')
    .flatMap((line) => {
      const [word = '', count = 0] = line.split(' ');
      return Array<string>(Math.floor(Number(count) / 50 + random())).fill(word);
    });
  const word = (): string => urn[Math.floor(random() * urn.length)] as string;
  const filler = (): string => (random() < 0.85 ? '' : random() < 0.8 ? '，' : `${Math.floor(random() ** 3 * 2000)}`);
  const words = (count: number): string[] => Array.from({ length: count }, () => word() + filler());
  const now = Date.now();

  return {
    word,
    document(progress) {
      const [title, text] = [words(10), words(WORDS)];
      for (const [term, share] of PLANTED) {
        if (random() < share) text[Math.floor(random() * WORDS)] += term;
        if (random() < share / 10) title.push(term);
      }
      const age = (1 - progress) * 365 + (random() < 0.05 ? random() * 365 : random());
      return {
        kind: 'article',
        site: `site${Math.floor(random() ** 3 * SITES)}.example`,
        lang: 'zh',
        title: title.join(''),
        text: text.join(''),
        published: new Date(now - age * DAY_MS).toISOString(),
      };
    },
  };
}
