import { type Segmented, segment } from '../../text/segment.ts';
import { isHanCode } from '../../text/terms.ts';
import { hashPart, hashWord } from '../learn/features.ts';
import { KeyTable } from '../learn/key-table.ts';

/** For each code, the weight of each phrase that points to it. Phrases are spelled by `spell`. */
export type Seeds = Record<string, Record<string, number>>;

/** Adds to each code's total what a document's phrases say for it. */
export type Scanner = (document: Segmented, totals: Map<string, number>) => void;

const TITLE_WEIGHT = 3;
/** The opening names the subject; later words wander. */
const LEAD = { words: 60, weight: 1.5 };
/** What a longer Chinese word, such as 足球场, inherits from the seed that it ends or begins with. */
const PART_WEIGHT = 0.6;
/** Repeats count for less than new words. */
const REPEAT_POWER = 0.7;
const PREFIX_BITS = 17;

const isHan = (word: string): boolean => isHanCode(word.charCodeAt(0));

/** A phrase as the scanner meets it, however a text is segmented: no hyphens, and spaces only between Latin words. */
export function spell(phrase: string): string {
  const words = segment(phrase).filter((word) => word !== '-');
  return words.map((word, at) => (at && !isHan(word) && !isHan(words[at - 1] as string) ? ` ${word}` : word)).join('');
}

/** Stemming would confuse animal with animation, so English seeds are inflected instead. Non-words do no harm. */
function inflections(phrase: string): string[] {
  if (!/[a-z]{3}$/.test(phrase)) return [];
  const plural = /(s|x|ch|sh)$/.test(phrase) ? `${phrase}es` : `${phrase.replace(/(?<=[^aeiou])y$/, 'ie')}s`;
  const stem = phrase.replace(/e$/, '');
  return [plural, `${phrase}'s`, ...(stem.length > 4 ? [`${stem}ed`, `${stem}ing`] : [])];
}

type Votes = [code: string, weight: number][];

function votesByPhrase(seeds: Seeds): Map<string, Votes> {
  const votes = new Map<string, Votes>();
  for (const [code, phrases] of Object.entries(seeds))
    for (const [phrase, weight] of Object.entries(phrases)) votes.getOrInsert(phrase, []).push([code, weight]);
  return votes;
}

/** The longest phrase at each word wins, so that "white house" says nothing about houses. */
export function createScanner(seeds: Seeds): Scanner {
  const table = new KeyTable();
  /** Marks the beginnings of phrases, so that most words are left after one look. */
  const prefixes = new Uint8Array(1 << PREFIX_BITS);
  const slotOf = (hash: number): number => hash & (prefixes.length - 1);
  const phrases = [...votesByPhrase(seeds)];
  const meanings: number[] = [];
  phrases.forEach(([phrase], index) => {
    meanings[table.add(hashWord(phrase))] = index;
    for (let end = 1; end < phrase.length; end++) prefixes[slotOf(hashPart(phrase, 0, end))] = 1;
  });
  phrases.forEach(([phrase], index) => {
    for (const form of inflections(phrase)) meanings[table.add(hashWord(form))] ??= index;
  });

  const codes = Object.keys(seeds);
  // Flat, so that a phrase's votes are one read: pairs of a code's number and a weight, from `starts[phrase]` on.
  const votes = Float64Array.from(
    phrases.flatMap(([, own]) => own.flatMap(([code, weight]) => [codes.indexOf(code), weight])),
  );
  const starts = new Int32Array(phrases.length + 1);
  for (const [index, [, own]] of phrases.entries()) starts[index + 1] = (starts[index] as number) + 2 * own.length;

  const counts = new Map<number, number>();
  const count = (key: number, times: number): void => {
    if (key < 0) return;
    const index = meanings[key] as number;
    counts.set(index, (counts.get(index) ?? 0) + times);
  };

  function countParts(word: string, times: number): void {
    for (let length = Math.min(word.length - 1, 4); length > 0; length--) {
      const ending = table.indexOf(hashPart(word, word.length - length, word.length));
      const key = ending < 0 ? table.indexOf(hashPart(word, 0, length)) : ending;
      if (key < 0) continue;
      count(key, times * PART_WEIGHT);
      return;
    }
  }

  function scan(words: string[], weight: number): void {
    for (let from = 0; from < words.length; from++) {
      const first = words[from] as string;
      const times = from < LEAD.words ? Math.max(weight, LEAD.weight) : weight;
      let hash = hashWord(first);
      let key = table.indexOf(hash);
      let before = first;
      for (let at = from + 1; at < words.length && prefixes[slotOf(hash)]; at++) {
        const word = words[at] as string;
        if (word === '-') continue;
        hash = hashWord(word, isHan(word) || isHan(before) ? hash : hashWord(' ', hash));
        before = word;
        const longer = table.indexOf(hash);
        if (longer >= 0) [key, from] = [longer, at];
      }
      if (key < 0 && first.length > 1 && isHan(first)) countParts(first, times);
      count(key, times);
    }
  }

  return ({ title, body }, totals) => {
    counts.clear();
    scan(title.words, TITLE_WEIGHT);
    scan(body.words, 1);
    const sums = new Float64Array(codes.length);
    counts.forEach((times, index) => {
      const damped = times === 1 ? 1 : times ** REPEAT_POWER;
      for (let at = starts[index] as number; at < (starts[index + 1] as number); at += 2)
        (sums[votes[at] as number] as number) += (votes[at + 1] as number) * damped;
    });
    codes.forEach((code, at) => {
      if (sums[at]) totals.set(code, (totals.get(code) ?? 0) + (sums[at] as number));
    });
  };
}
