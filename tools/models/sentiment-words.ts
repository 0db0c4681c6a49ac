import { dict } from '@node-rs/jieba/dict.js';
import { type Lexicon, readLexicon } from '../../src/analyze/sentiment/lexicon.ts';
import { sentencesOf } from '../../src/analyze/sentiment/sentences.ts';

const MIN_FREQUENCY = 60;
const MAX_CHARACTERS = 3;
/** jieba's tags for places and other proper names; and for nouns, times and abbreviations. */
const TAGS = { proper: /^n[stz]$/, common: /^(?:n|t|s|j|vn)$/ };
const WORDS_PER_LINE = 40;

/** A noun has to be very frequent to be no brand: 苹果 and 小米 are both. */
const COMMON_FREQUENCY = { noun: 2500, other: 300 };

const HEADER = `# Built by \`npm run models\`; do not edit.
# Chosen from the dictionary of jieba (Sun Junyi; the @node-rs/jieba package, MIT).`;

function wordsWhere(wanted: (word: string, frequency: number, tag: string) => boolean): string {
  const words = Buffer.from(dict)
    .toString()
    .split('\n')
    .flatMap((line) => {
      const [word = '', frequency, tag = ''] = line.trim().split(' ');
      return wanted(word, Number(frequency), tag) ? [word] : [];
    });
  const lines: string[] = [];
  while (words.length) lines.push(words.splice(0, WORDS_PER_LINE).join(' '));
  return lines.join('\n');
}

function isMisread(word: string, tag: string, lexicon: Lexicon): boolean {
  const cues = sentencesOf(word, lexicon).sentences.flatMap(({ clauses }) => clauses.flatMap((clause) => clause.cues));
  if (!cues.length || cues.some(({ start, end }) => end - start > 1)) return false;
  // A noun that is built on 毒 or 坏 is seldom innocent.
  return (
    TAGS.proper.test(tag) || (TAGS.common.test(tag) && cues.every(({ role }) => role !== 'event' && role !== 'feeling'))
  );
}

/** Names and nouns that hold a loaded character by chance, as 贵州 holds 贵. A plain entry hides what is within it. */
export function findBlockers(): string {
  const lexicon = readLexicon('zh', { built: false });
  const words = wordsWhere(
    (word, frequency, tag) =>
      frequency >= MIN_FREQUENCY && word.length > 1 && word.length <= MAX_CHARACTERS && isMisread(word, tag, lexicon),
  );
  return `${HEADER}\n= plain\n${words}\n`;
}

/** Everyday words of two characters, with which no name begins. */
export function findCommonWords(): string {
  const words = wordsWhere(
    (word, frequency, tag) =>
      word.length === 2 && !/^n[rstz]/.test(tag) && frequency >= COMMON_FREQUENCY[tag === 'n' ? 'noun' : 'other'],
  );
  return `${HEADER}\n${words}\n`;
}
