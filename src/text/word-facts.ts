import { transcode } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { hash } from './hash.ts';
import { dictionaryPath } from './jieba.ts';

/** Room for jieba's 349,000 words. A slot holds most of a word's hash, its commonness, and its kind. */
const SLOTS = 1 << 19;
const FACTS = 0x1ff;
const KNOWN = 0x100;
const FILLER = 0x80;
const NAME = 0x40;

/** People, places, organisations, other proper nouns, and short forms. */
const NAME_TAGS = new Set(['nr', 'nrt', 'nrfg', 'ns', 'nt', 'nz', 'j']);

/** Numbers, measures, times, directions, adverbs, pronouns, conjunctions and prepositions. */
const FILLER_TAGS = new Set(['m', 'mq', 'q', 't', 'f', 'd', 'r', 'c', 'p']);

let table: Int32Array | undefined;

function slotOf(slots: Int32Array, key: number): number {
  let slot = key & (SLOTS - 1);
  while (slots[slot] && ((slots[slot] as number) ^ key) & ~FACTS) slot = (slot + 1) & (SLOTS - 1);
  return slot;
}

function load(): Int32Array {
  const slots = new Int32Array(SLOTS);
  const lines = transcode(readFileSync(dictionaryPath()), 'utf8', 'utf16le').toString('utf16le');
  for (let start = 0, end = lines.indexOf('\n'); end > 0; start = end + 1, end = lines.indexOf('\n', start)) {
    const afterWord = lines.indexOf(' ', start);
    const afterCount = lines.indexOf(' ', afterWord + 1);
    const key = hash(lines.slice(start, afterWord));
    const commonness = Math.round(8 * Math.log10(Number(lines.slice(afterWord + 1, afterCount))));
    const tag = lines.slice(afterCount + 1, end);
    const kind = NAME_TAGS.has(tag) ? NAME : FILLER_TAGS.has(tag) ? FILLER : 0;
    slots[slotOf(slots, key)] = (key & ~FACTS) | KNOWN | kind | commonness;
  }
  return slots;
}

export interface WordFacts {
  /** A proper noun, or a word that the dictionary lacks, which in news is mostly one. */
  name: boolean;
  /** A word that makes a poor keyword, such as a number or an adverb. */
  filler: boolean;
  /** The logarithm, to base 10, of its count in jieba's corpus of 60 million words. */
  commonness: number;
}

/** What jieba's dictionary says of the Chinese word with this `hash`, at a fraction of the cost of tagging. */
export function wordFacts(key: number): WordFacts {
  table ??= load();
  const facts = table[slotOf(table, key)] as number;
  return { name: !facts || (facts & NAME) !== 0, filler: (facts & FILLER) !== 0, commonness: (facts & (NAME - 1)) / 8 };
}
