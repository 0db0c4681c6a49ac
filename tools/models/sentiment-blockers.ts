import { dict } from '@node-rs/jieba/dict.js';
import { type Lexicon, readLexicon } from '../../src/analyze/sentiment/lexicon.ts';
import { sentencesOf } from '../../src/analyze/sentiment/sentences.ts';

const MIN_FREQUENCY = 60;
const MAX_CHARACTERS = 3;
/** jieba's tags for places and other proper names; and for nouns, times and abbreviations. */
const TAGS = { proper: /^n[stz]$/, common: /^(?:n|t|s|j|vn)$/ };
const WORDS_PER_LINE = 40;

const HEADER = `# Built by \`npm run models\`; do not edit. Names and nouns that hold a loaded character by chance, as 贵州 holds 贵.
# Chosen from the dictionary of jieba (Sun Junyi; the @node-rs/jieba package, MIT).`;

function isMisread(word: string, tag: string, lexicon: Lexicon): boolean {
  const cues = sentencesOf(word, lexicon).sentences.flatMap(({ clauses }) => clauses.flatMap((clause) => clause.cues));
  if (!cues.length || cues.some(({ start, end }) => end - start > 1)) return false;
  // A noun that is built on 毒 or 坏 is seldom innocent.
  return (
    TAGS.proper.test(tag) || (TAGS.common.test(tag) && cues.every(({ role }) => role !== 'event' && role !== 'feeling'))
  );
}

/** Matching takes the longest entry, so a plain entry hides the characters within it. */
export function findChineseBlockers(): string {
  const lexicon = readLexicon('zh', { built: false });
  const words: string[] = [];
  for (const line of Buffer.from(dict).toString().split('\n')) {
    const [word = '', frequency, tag = ''] = line.trim().split(' ');
    const fits = Number(frequency) >= MIN_FREQUENCY && word.length > 1 && word.length <= MAX_CHARACTERS;
    if (fits && isMisread(word, tag, lexicon)) words.push(word);
  }
  const lines: string[] = [];
  while (words.length) lines.push(words.splice(0, WORDS_PER_LINE).join(' '));
  return `${HEADER}\n= plain\n${lines.join('\n')}\n`;
}
