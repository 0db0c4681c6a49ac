import { isFitted, type Role } from './lexicon.ts';
import type { Clause, Cue, Sentence } from './sentences.ts';

/** How many words may lie between a modifier and what it modifies. */
const REACH = { not: 2.5, degree: 1.3, avert: 7, undo: 8, measure: 5, trend: 2.5 };
/** "Not good" is bad, but "not bad" is faint praise, and "nobody was hurt" is no news. */
const NEGATED = { good: -0.8, badFeeling: -0.25, badEvent: 0, fitted: -0.3 };
const CONTRAST = { before: 0.35, after: 1.25 };
/** A question doubts what is good more than what is bad. */
const ASKED = { good: 0.3, bad: 0.75 };
/** The valence of a measure that moves, such as profit or cost. */
const MOVE_VALENCE = 2;

const LOADED: ReadonlySet<Role> = new Set(['event', 'feeling', 'hint', 'rated', 'learnt', 'act', 'rise', 'fall']);
const MARKS: ReadonlySet<Role> = new Set(['emoticon', 'stop', 'question']);

/** The nearest cue of a role within reach, looking back (-1) or ahead (1). */
function nearest(cues: Cue[], index: number, step: -1 | 1, role: Role, reach: number): Cue | undefined {
  const { from, to } = cues[index] as Cue;
  for (let at = index + step; at >= 0 && at < cues.length; at += step) {
    const cue = cues[at] as Cue;
    if ((step < 0 ? from - cue.to : cue.from - to) > reach) break;
    if (cue.role === role) return cue;
  }
  return undefined;
}

/** A rise or fall takes its sense from what moves: profits, costs, or complaints. */
function movement(cues: Cue[], index: number): number {
  const cue = cues[index] as Cue;
  const direction = cue.role === 'rise' ? 1 : -1;
  const trouble = nearest(cues, index, -1, 'event', REACH.trend);
  const measure = nearest(cues, index, -1, 'measure', REACH.measure) ?? nearest(cues, index, 1, 'measure', REACH.trend);
  if (trouble && trouble.score < 0 && !(measure && measure.from > trouble.from)) {
    if (direction < 0) trouble.score = 0;
    return -direction * MOVE_VALENCE * 0.75;
  }
  if (!measure) return cue.entry.value;
  cue.start = Math.min(cue.start, measure.start);
  return direction * measure.entry.value * Math.max(MOVE_VALENCE, Math.abs(cue.entry.value));
}

/** The negation that governs a cue. Two in a row cancel out, and in "did not prevent" it is spent on the verb. */
function negationOf(cues: Cue[], index: number): Cue | undefined {
  const not = nearest(cues, index, -1, 'not', REACH.not);
  if (!not || nearest(cues, cues.lastIndexOf(not, index), -1, 'not', 1)) return undefined;
  const verb = nearest(cues, index, -1, 'avert', REACH.not);
  return verb && verb.from > not.from ? undefined : not;
}

function negated(cue: Cue, score: number): number {
  if (isFitted(cue.role)) return score * NEGATED.fitted;
  if (score > 0) return score * NEGATED.good;
  return score * (cue.role === 'feeling' ? NEGATED.badFeeling : NEGATED.badEvent);
}

/** What is left of bad news that is prevented, denied or dismissed. "Failed to prevent" leaves all of it. */
function averted(cues: Cue[], index: number): number {
  const by = nearest(cues, index, -1, 'avert', REACH.avert) ?? nearest(cues, index, 1, 'undo', REACH.undo);
  return by && !negationOf(cues, cues.indexOf(by)) ? by.entry.value : 1;
}

function weighCue(cues: Cue[], index: number): number {
  const cue = cues[index] as Cue;
  let score = cue.role === 'rise' || cue.role === 'fall' ? movement(cues, index) : cue.entry.value;
  const degree = nearest(cues, index, -1, 'degree', REACH.degree) ?? nearest(cues, index, 1, 'very', 0);
  const not = negationOf(cues, index);
  // "Not very good" is milder than "not good", while 很不好 is stronger.
  if (degree) score *= not && not.from < degree.from ? 0.8 : degree.entry.value;
  cue.start = Math.min(cue.start, degree?.start ?? cue.start, not?.start ?? cue.start);
  if (not) return negated(cue, score);
  return score < 0 ? score * averted(cues, index) : score;
}

function weighClause({ cues }: Clause, sentenceFactor: number, asks: boolean): void {
  let factor = sentenceFactor;
  let frame = 1;
  for (const { role, entry } of cues) if (role === 'frame') frame = Math.min(frame, entry.value);
  for (let index = 0; index < cues.length; index++) {
    const cue = cues[index] as Cue;
    if (cue.role === 'if' || cue.role === 'although') factor = sentenceFactor * cue.entry.value;
    else if (MARKS.has(cue.role)) cue.score = cue.entry.value;
    else if (LOADED.has(cue.role)) {
      const score = weighCue(cues, index) * factor * frame;
      cue.score = asks ? score * (score > 0 ? ASKED.good : ASKED.bad) : score;
    }
  }
}

/** Gives each cue of a sentence its score in context. */
export function weigh({ clauses, asks }: Sentence): void {
  const turn = clauses.findLastIndex(({ cues }) => cues[0]?.role === 'but');
  clauses.forEach((clause, index) => {
    const contrast = index < turn ? CONTRAST.before : CONTRAST.after;
    weighClause(clause, turn > 0 ? contrast : 1, asks && index === clauses.length - 1);
  });
}
