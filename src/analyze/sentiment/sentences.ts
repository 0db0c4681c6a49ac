import type { Place } from '../../domain/selection.ts';
import { isHanCode } from '../../text/terms.ts';
import type { Entry, Lexicon, Role } from './lexicon.ts';
import { unitsOf } from './units.ts';

/** An entry of the lexicon, where it was found. */
export interface Cue extends Place {
  entry: Entry;
  role: Role;
  /** Its place in words from the start of the field. */
  from: number;
  to: number;
  /** Its valence in context; 0 for a word that only modifies others. */
  score: number;
}

export interface Clause extends Place {
  /** In words, like a cue's. */
  from: number;
  cues: Cue[];
}

export interface Sentence extends Place {
  clauses: Clause[];
  asks: boolean;
}

/** Distances and lengths are in words, so that one setting serves both languages. */
const WORDS_PER_HAN = 0.6;

/** These begin a clause even with no comma before them. */
const OPENERS: ReadonlySet<Role> = new Set(['but', 'although', 'other']);

/** The longest entry at each place, left to right, and the text's length in words. */
function findCues(text: string, lexicon: Lexicon): { cues: Cue[]; words: number } {
  const { keys, starts, ends } = unitsOf(text);
  const cues: Cue[] = [];
  let words = 0;
  for (let at = 0; at < keys.length;) {
    let entry: Entry | undefined;
    let last = at;
    for (let to = at, node = 0; to < keys.length; to++) {
      node = lexicon.next(node, keys[to] as number);
      if (!node) break;
      if (!lexicon.values[node]) continue;
      entry = lexicon.values[node];
      last = to;
    }
    const from = words;
    const start = starts[at] as number;
    for (; at <= last; at++) words += isHanCode(keys[at] as number) ? WORDS_PER_HAN : 1;
    if (entry) cues.push({ start, end: ends[last] as number, entry, role: entry.role, from, to: words, score: 0 });
  }
  return { cues, words };
}

/** Cuts a text into sentences and clauses, with their cues not yet weighed. */
export function sentencesOf(text: string, lexicon: Lexicon): { sentences: Sentence[]; words: number } {
  const { cues, words } = findCues(text, lexicon);
  const end = text.length;
  let clause: Clause = { start: 0, end, from: 0, cues: [] };
  let sentence: Sentence = { start: 0, end, clauses: [clause], asks: false };
  const sentences = [sentence];
  for (const cue of cues) {
    const { role } = cue;
    if (OPENERS.has(role) && cue.from > clause.from) {
      clause.end = cue.start;
      clause = { start: cue.start, end, from: cue.from, cues: [] };
      sentence.clauses.push(clause);
    }
    clause.cues.push(cue);
    if (role !== 'pause' && role !== 'stop' && role !== 'question') continue;
    clause.end = cue.end;
    clause = { start: cue.end, end, from: cue.to, cues: [] };
    if (role === 'pause') sentence.clauses.push(clause);
    else {
      sentence.end = cue.end;
      sentence.asks = role === 'question';
      sentence = { start: cue.end, end, clauses: [clause], asks: false };
      sentences.push(sentence);
    }
  }
  return { sentences, words };
}
