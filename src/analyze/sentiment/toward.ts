import type { Place } from '../../domain/selection.ts';
import type { Role } from './lexicon.ts';
import type { Clause, Cue, Sentence } from './sentences.ts';
import { isHan } from './units.ts';

/** Words that may stand before a clause's subject. */
const LEAD_INS: ReadonlySet<Role> = new Set(['but', 'although', 'if', 'plain', 'degree']);
/** What follows a Chinese subject that is a firm or a person. */
const AFTER_NAME: ReadonlySet<Role> = new Set(['name', 'passive', 'measure', 'event', 'act', 'rise', 'fall']);
const NAME_CHARACTERS = { min: 2, max: 6 };
/** Between "sued" and "by" there is room for an adverb or a date. */
const PASSIVE_REACH_WORDS = 4;

const overlaps = (a: Place, b: Place): boolean => a.start < b.end && b.start < a.end;

/** Who a clause with no mention is about: still the same party, one that it names, or it cannot be told. */
function subjectOf(clause: Clause, text: string): 'same' | 'other' | 'unknown' {
  let at = clause.start;
  for (const cue of clause.cues) {
    if (cue.role === 'learnt') continue;
    const opening = text.slice(at, cue.start).trim();
    if (isHan(opening.charCodeAt(0))) {
      const fits = opening.length >= NAME_CHARACTERS.min && opening.length <= NAME_CHARACTERS.max;
      if (fits && AFTER_NAME.has(cue.role)) return 'other';
      if (opening.length >= NAME_CHARACTERS.min) return 'unknown';
    } else if (opening) return /^[A-Z]/.test(opening) ? 'other' : 'unknown';
    if (cue.role === 'pronoun' || cue.role === 'same') return 'same';
    if (cue.role === 'other' && cue.entry.value) return 'other';
    if (cue.role !== 'other' && !LEAD_INS.has(cue.role)) return 'unknown';
    at = cue.end;
  }
  return 'unknown';
}

/** In "A sues B over fraud" the suit and the fraud are B's, and in "A beats B" the two fare oppositely. */
function shareOut({ cues }: Clause, mentions: Place[]): boolean {
  const verb = cues.find(({ role }) => role === 'act' || role === 'beat');
  if (!verb) return true;
  const passive = cues.some((cue) => cue.role === 'passive' && Math.abs(cue.from - verb.from) <= PASSIVE_REACH_WORDS);
  const before = mentions.some(({ start }) => start < verb.start);
  const after = mentions.some(({ start }) => start >= verb.end);
  const doer = passive ? after && !before : before && !after;
  if (verb.role === 'beat') {
    const denied = cues.some((cue) => cue.role === 'not' && cue.to <= verb.from && verb.from - cue.to < 2);
    verb.score = verb.entry.value * (doer === denied ? -1 : 1);
  } else if (doer) silence(cues.filter((cue) => passive || cue.from >= verb.from));
  return !doer || verb.role === 'beat';
}

function silence(cues: Cue[]): void {
  for (const cue of cues) cue.score = 0;
}

/** Keeps the scores of a sentence's clauses that are about the party. Tells whether it ends on that party. */
function keepOwn({ clauses }: Sentence, text: string, mentions: Place[]): boolean {
  let own = true;
  for (const clause of clauses) {
    const here = mentions.filter((mention) => overlaps(mention, clause));
    if (here.length) {
      // A name such as "Best Buy" or 美的 is no praise.
      silence(clause.cues.filter((cue) => here.some(({ start, end }) => start < cue.end && cue.end <= end)));
      own = shareOut(clause, here);
      continue;
    }
    if (subjectOf(clause, text) === 'other') own = false;
    if (!own) silence(clause.cues);
  }
  return own;
}

/** The sentences that mention a party, or go on about it, with the cues that concern others silenced. */
export function sentencesAbout(
  sentences: Sentence[],
  text: string,
  mentions: Place[],
  { personal, implied }: { personal: boolean; implied: boolean },
): Sentence[] {
  let goesOn = implied;
  return sentences.filter((sentence) => {
    const here = mentions.filter((mention) => overlaps(mention, sentence));
    const subject = here.length || !goesOn ? undefined : subjectOf(sentence.clauses[0] as Clause, text);
    const blank = sentence.end - sentence.start <= 1;
    // A post keeps to its subject until it names another; a report has to say so.
    const about = here.length > 0 || subject === 'same' || (subject === 'unknown' && (personal || blank));
    goesOn = about && keepOwn(sentence, text, here);
    return about;
  });
}
