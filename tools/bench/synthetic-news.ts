import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { DocumentContent } from '../../src/domain/document.ts';
import { DAY_MS } from '../../src/text/zone.ts';

/** About 1,000 characters, as in a typical news article. */
const WORDS = 500;
export const SITES = 400;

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

const PLANTED_ENGLISH: [string, number][] = [
  ['said', 0.7],
  ['government', 0.25],
  ['market', 0.15],
  ['interest', 0.1],
  ['interest rates', 0.04],
  ['who', 0.5],
  ['WHO', 0.005],
  ['battery', 0.02],
  ['recall', 0.01],
  ['battery recall', 0.002],
  ['Windgather', 0.0003],
];

/** English follows Zipf's law: these are its first words, and the rest of this many are made up. */
const ENGLISH = { first: 'the of and to a in is that for on it with as was at by'.split(' '), words: 50_000 };

const SYLLABLES = [...'bdfgklmnprstvz'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));

function madeUpWord(rank: number): string {
  const rest = Math.floor(rank / SYLLABLES.length);
  return `${SYLLABLES[rank % SYLLABLES.length]}${rest ? madeUpWord(rest) : 'n'}`;
}

export interface SyntheticNews {
  /** A word, as often as Chinese uses it. */
  word(): string;
  /** The document at a point, from 0 to 1, of the past year. One in twenty arrives late, as backfill does. */
  document(progress: number): DocumentContent;
  /** The same in English. */
  english(progress: number): DocumentContent;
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

  const vocabulary = Array.from({ length: ENGLISH.words }, (_, rank) => ENGLISH.first[rank] ?? madeUpWord(rank));
  const englishWords = (count: number): string[] =>
    Array.from({ length: count }, () => {
      const drawn = vocabulary[Math.floor(ENGLISH.words ** random()) - 1];
      return random() < 0.05 ? `${drawn}.` : `${drawn}`;
    });

  function article(lang: 'zh' | 'en', progress: number): DocumentContent {
    const [draw, planted, space] = lang === 'zh' ? [words, PLANTED, ''] : [englishWords, PLANTED_ENGLISH, ' '];
    const [title, text] = [draw(10), draw(WORDS)];
    for (const [term, share] of planted) {
      if (random() < share) text[Math.floor(random() * WORDS)] += space + term;
      if (random() < share / 10) title.push(term);
    }
    const age = (1 - progress) * 365 + (random() < 0.05 ? random() * 365 : random());
    return {
      kind: 'article',
      site: `site${Math.floor(random() ** 3 * SITES)}.example`,
      lang,
      title: title.join(space),
      text: text.join(space),
      published: new Date(now - age * DAY_MS).toISOString(),
    };
  }

  return { word, document: (progress) => article('zh', progress), english: (progress) => article('en', progress) };
}
