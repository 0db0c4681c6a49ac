import type { Evidence } from '../../domain/tone.ts';
import { eachCue, type Reading, scoreOf } from './reading.ts';
import type { Sentence } from './sentences.ts';

const MAX_SENTENCES = 5;
/** A sentence or a word that moved the score by less than this is not worth showing. */
const MIN_SHARE = { sentence: 0.15, word: 0.1 };
/** Text without punctuation is one endless sentence. */
const MAX_CHARACTERS = 400;

export const rounded = (score: number): number => Math.round(score * 100) / 100 || 0;

function evidenceFrom({ field, text }: Reading, sentence: Sentence, score: number): Evidence {
  const words: Evidence['words'] = [];
  eachCue([sentence], ({ start, end, score: share }) => {
    if (Math.abs(share) < MIN_SHARE.word) return;
    const last = words.at(-1);
    if (last && start < last.end) Object.assign(last, { end, score: rounded(last.score + share) });
    else words.push({ start, end, score: rounded(share) });
  });
  const long = sentence.end - sentence.start > MAX_CHARACTERS;
  const from = long ? Math.max(sentence.start, (words[0]?.start ?? 0) - MAX_CHARACTERS / 4) : sentence.start;
  const raw = text.slice(from, Math.min(sentence.end, from + MAX_CHARACTERS));
  const shown = raw.trim();
  const start = from + raw.indexOf(shown);
  const end = start + shown.length;
  return { field, start, end, text: shown, score: rounded(score), words: words.filter((word) => word.end <= end) };
}

/** The sentences that moved the score most, either way. */
export function evidenceOf(readings: Reading[]): Evidence[] {
  return readings
    .flatMap((reading) => reading.sentences.map((sentence) => ({ reading, sentence, score: scoreOf([sentence]) })))
    .filter(({ score }) => Math.abs(score) >= MIN_SHARE.sentence)
    .sort((a, b) => Math.abs(b.score) - Math.abs(a.score))
    .slice(0, MAX_SENTENCES)
    .map(({ reading, sentence, score }) => evidenceFrom(reading, sentence, score));
}
