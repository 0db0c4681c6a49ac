import type { Evidence } from '../../domain/tone.ts';
import type { Entry, Lexicon, Role } from './lexicon.ts';
import { type Cue, type Sentence, sentencesOf } from './sentences.ts';
import { weigh } from './weigh.ts';

/** A title or a text, with its cues weighed. */
export interface Reading {
  field: Evidence['field'];
  text: string;
  sentences: Sentence[];
  words: number;
}

/** How much each kind of cue counts in a kind of writing. */
export interface Register {
  goodNews: number;
  badNews: number;
  goodFeeling: number;
  badFeeling: number;
  /** Words such as 好 or 为什么, which show a mood only when someone speaks for themselves. */
  hint: number;
  rated: number;
  /** Everyday words that lean one way in the examples. Over a whole article they add up to noise. */
  learnt: number;
}

/** Reports and publicity use approving words by habit, and the feelings in them are seldom the writer's. */
const REPORT: Register = {
  goodNews: 0.42,
  badNews: 0.48,
  goodFeeling: 0.18,
  badFeeling: 0.3,
  hint: 0,
  rated: 0.55,
  learnt: 0,
};
/** Someone speaking for themselves means even a mild word. */
const PERSONAL: Register = {
  goodNews: 0.6,
  badNews: 0.7,
  goodFeeling: 1.1,
  badFeeling: 1.1,
  hint: 1.1,
  rated: 1,
  learnt: 1,
};
/** A text is personal with one mark of voice (I, 啊, an emoji) in this many words. */
const WORDS_PER_VOICE = 40;
const REMARK_WORDS = 120;

/** The lead counts in full, and later words ever less, down to a floor. */
const LEAD_WORDS = 60;
const TAIL_WEIGHT = 0.3;
/** Past this length, a text needs more loaded words for the same score. */
const SHORT_WORDS = 25;

export function read(field: Reading['field'], text: string, lexicon: Lexicon): Reading {
  const { sentences, words } = sentencesOf(text, lexicon);
  sentences.forEach(weigh);
  return { field, text, sentences, words };
}

export function eachCue(sentences: Sentence[], visit: (cue: Cue) => void): void {
  for (const { clauses } of sentences) for (const { cues } of clauses) for (const cue of cues) visit(cue);
}

export const isRemark = ([title, text]: [Reading, Reading]): boolean => !title.words && text.words <= REMARK_WORDS;

/** A short text with no title is a remark. Others must show a voice, and more of it than a catchy headline does. */
export function isPersonal([title, text]: [Reading, Reading]): boolean {
  if (isRemark([title, text])) return true;
  let voices = 0;
  eachCue([...title.sentences, ...text.sentences], ({ role }) => {
    if (role === 'voice' || role === 'emoticon') voices++;
  });
  return voices > 2 + (title.words + text.words) / WORDS_PER_VOICE;
}

export const registerOf = (personal: boolean): Register => (personal ? PERSONAL : REPORT);

function gainOf(role: Role, score: number, register: Register): number {
  if (role === 'emoticon') return PERSONAL.goodFeeling;
  if (role === 'hint' || role === 'rated' || role === 'learnt') return register[role];
  if (role === 'feeling') return score > 0 ? register.goodFeeling : register.badFeeling;
  return score > 0 ? register.goodNews : register.badNews;
}

/** Turns each cue's score into its share of the whole: by register and place, and less each time that it recurs. */
export function createApportioner(
  register: Register,
  byPlace: boolean,
): (sentences: Sentence[], weight: number) => void {
  const seen = new Map<Entry, number>();
  return (sentences, weight) =>
    eachCue(sentences, (cue) => {
      if (!cue.score) return;
      const times = (seen.get(cue.entry) ?? 0) + 1;
      seen.set(cue.entry, times);
      const place = byPlace && cue.from > LEAD_WORDS ? Math.max(TAIL_WEIGHT, LEAD_WORDS / cue.from) : 1;
      cue.score *= (gainOf(cue.role, cue.score, register) * weight * place) / times;
    });
}

/** Chance alone makes a sum of loaded words grow as the root of the length. */
export function dilution(words: number): number {
  const weighted = Math.min(words, LEAD_WORDS) + Math.max(0, words - LEAD_WORDS) * TAIL_WEIGHT;
  return 1 / Math.sqrt(Math.max(1, weighted / SHORT_WORDS));
}

export function scoreOf(sentences: Sentence[]): number {
  let sum = 0;
  eachCue(sentences, ({ score }) => {
    sum += score;
  });
  return sum;
}
