/** A text as the learners see it: its folded words in order, stop words included. */
export interface Sample {
  title: readonly string[];
  words: readonly string[];
  /** Whatever else is known of it, such as `site:example.com` or `negated:good`. */
  cues?: readonly string[];
}

/** The kinds of feature. Each is normalised apart, so that the many characters do not drown the few words. */
export const BLOCKS = ['words', 'pairs', 'characters', 'lead', 'cues'] as const;
export type Block = (typeof BLOCKS)[number];

/** The weight of each kind of feature. One that is left out is not computed. */
export type Recipe = Partial<Record<Block, number>>;

export const FULL_RECIPE: Recipe = { words: 1, pairs: 0.7, characters: 1, lead: 0.4, cues: 0.7 };
/** A fifth of the work, for a little less accuracy. */
export const WORDS_RECIPE: Recipe = { words: 1, lead: 0.4, cues: 0.7 };

/** What a text is about is plain by then, and the cost of a long one stays bounded. */
const MAX_WORDS = 800;
/** Characters make up for the few words of a short text, and add little to a long one. */
const MAX_SPELLED_WORDS = 250;
/** These stand in for a missing title. */
const LEAD_WORDS = 12;
/** Of a longer word, which is an address or a code, only this much is spelled. */
const MAX_SPELLED_LENGTH = 20;
const FIRST_WIDE_CODE = 0x2e80;
const SPACE = 32;

/** A feature is a hash, whose lowest bits name its block. Zero is none. */
const BLOCK_BITS = 3;
const [WORDS, PAIRS, CHARACTERS, LEAD, CUES] = [1, 2, 3, 4, 5];
export const blockOf = (feature: number): number => (feature & ((1 << BLOCK_BITS) - 1)) - 1;

const FNV_BASIS = 0x811c9dc5 | 0;
const step = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

/** FNV-1a. Passing one word's hash as `from` gives the hash of both words run together. */
export function hashWord(word: string, from = FNV_BASIS): number {
  return hashPart(word, 0, word.length, from);
}

export function hashPart(word: string, start: number, end: number, from = FNV_BASIS): number {
  let hash = from;
  for (let at = start; at < end; at++) hash = step(hash, word.charCodeAt(at));
  return hash;
}

let found = new Int32Array(1 << 14);
let count = 0;

function add(hash: number, block: number): void {
  if (count === found.length) {
    const larger = new Int32Array(count * 2);
    larger.set(found);
    found = larger;
  }
  found[count++] = (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) & (-1 << BLOCK_BITS)) | block;
}

/** Runs of three to five letters, with the word's edges. */
function spell(word: string): void {
  const length = Math.min(word.length, MAX_SPELLED_LENGTH);
  for (let from = -1; from < length - 1; from++) {
    let hash = FNV_BASIS;
    for (let at = from; at <= length && at < from + 5; at++) {
      hash = step(hash, at < 0 || at === length ? SPACE : word.charCodeAt(at));
      if (at >= from + 2) add(hash, CHARACTERS);
    }
  }
}

/** Chinese gives each character, and each pair of them, also across words. */
function addCharacters(words: readonly string[]): void {
  let before = 0;
  for (let index = 0; index < words.length && index < MAX_SPELLED_WORDS; index++) {
    const word = words[index] as string;
    if (word.charCodeAt(0) < FIRST_WIDE_CODE) {
      spell(word);
      before = 0;
      continue;
    }
    for (let at = 0; at < word.length; at++) {
      const code = word.charCodeAt(at);
      if (before) add(step(before, code), CHARACTERS);
      before = step(FNV_BASIS, code);
      add(before, CHARACTERS);
    }
  }
}

function addWords(words: readonly string[], recipe: Recipe): void {
  let before = FNV_BASIS;
  for (let index = 0; index < words.length && index < MAX_WORDS; index++) {
    const hash = hashWord(words[index] as string);
    if (recipe.words) add(hash, WORDS);
    if (recipe.pairs) add(step(Math.imul(before, 31), hash), PAIRS);
    before = hash;
  }
  if (recipe.characters) addCharacters(words);
}

/** Every occurrence of a feature. The result is overwritten by the next call. */
export function featuresOf({ title, words, cues = [] }: Sample, recipe: Recipe): Int32Array {
  count = 0;
  addWords(title, recipe);
  addWords(words, recipe);
  if (recipe.lead) for (const word of title.length ? title : words.slice(0, LEAD_WORDS)) add(hashWord(word), LEAD);
  if (recipe.cues) for (const cue of cues) add(hashWord(cue), CUES);
  return found.subarray(0, count);
}
