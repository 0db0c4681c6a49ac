import type { Place } from '../../domain/selection.ts';
import { isHanCode } from '../../text/terms.ts';
import { beginsCommonly } from './common-words.ts';
import { isFitted, type Role } from './lexicon.ts';
import type { Clause, Cue, Sentence } from './sentences.ts';

/** Words that may stand before a clause's subject. */
const LEAD_INS: ReadonlySet<Role> = new Set(['but', 'although', 'if', 'plain', 'and', 'degree']);
/** What follows a Chinese subject that is a firm or a person. */
const AFTER_NAME: ReadonlySet<Role> = new Set(['passive', 'measure', 'event', 'act', 'rise', 'fall']);
const NAME_CHARACTERS = { min: 2, max: 6 };
const PARTICLE = /[了是在有把就都这那个着过]/;
/** Between "sued" and "by" there is room for an adverb or a date. */
const PASSIVE_REACH_WORDS = 4;

/** Headlines drop the "is" of "Acme is accused of fraud": the verb then has no object after it. */
const HEADLINE_PASSIVE = /^ed(?: (?:of|over|for|in|after|as|on|at|amid|again)\b|\s*(?:[,.;:]|$))/i;
const NEW_SUBJECT = /\b[a-z]+ and [A-Z]$/;
const LONGEST_WORD = 20;
/** Room for a comma and a space or two. */
const BARE_NAME_SLACK_CHARACTERS = 2;

const overlaps = (a: Place, b: Place): boolean => a.start < b.end && b.start < a.end;

const isThirdParty = ({ role, entry }: Cue): boolean => role === 'voice' || (role === 'same' && entry.value > 0);

/** Who a clause with no mention is about: still the same party, one that it names, or it cannot be told. */
function subjectOf(clause: Clause, text: string): 'same' | 'other' | 'unknown' {
  let at = clause.start;
  for (const cue of clause.cues) {
    if (isFitted(cue.role)) continue;
    const opening = text.slice(at, cue.start).trim();
    if (isHanCode(opening.charCodeAt(0))) {
      const fits =
        !PARTICLE.test(opening) && opening.length >= NAME_CHARACTERS.min && opening.length <= NAME_CHARACTERS.max;
      if (fits && (cue.role === 'name' || (AFTER_NAME.has(cue.role) && !beginsCommonly(opening)))) return 'other';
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
function shareOut({ cues }: Clause, text: string, mentions: Place[]): boolean {
  const verb = cues.find(({ role }) => role === 'act' || role === 'beat');
  if (!verb) return true;
  const passive =
    HEADLINE_PASSIVE.test(text.slice(verb.end - 2, verb.end + LONGEST_WORD)) ||
    cues.some((cue) => cue.role === 'passive' && Math.abs(cue.from - verb.from) <= PASSIVE_REACH_WORDS);
  const before = mentions.some(({ start }) => start < verb.start);
  const after = mentions.some(({ start }) => start >= verb.end);
  // In "Acme owners sue" the doers are the owners.
  const others = cues.some(
    (cue) => isThirdParty(cue) && cue.to <= verb.from && mentions.some(({ end }) => end <= cue.start),
  );
  const doer = passive ? after && !before : before && !after && !(others && verb.role === 'act');
  if (verb.role === 'beat') {
    const denied = cues.some((cue) => cue.role === 'not' && cue.to <= verb.from && verb.from - cue.to < 2);
    silence(cues.filter((cue) => cue.from > verb.from && cue.role === 'feeling'));
    verb.score = verb.entry.value * (doer === denied ? -1 : 1);
  } else if (doer) silence(cues.filter((cue) => passive || cue.from >= verb.from));
  return !doer || verb.role === 'beat';
}

function silence(cues: Cue[]): void {
  for (const cue of cues) cue.score = 0;
}

/** "A rose and B fell" is two statements, while "A and B fell" is one. */
function statementsOf(clause: Clause, text: string): Clause[] {
  const at = clause.cues.findIndex(
    ({ role, start, end }) =>
      role === 'and' && NEW_SUBJECT.test(text.slice(Math.max(0, start - LONGEST_WORD), end + 2)),
  );
  const joint = clause.cues[at];
  if (!joint) return [clause];
  return [
    { ...clause, end: joint.start, cues: clause.cues.slice(0, at) },
    { ...clause, start: joint.start, cues: clause.cues.slice(at) },
  ];
}

/** In "A, B and C were fined" or "A, the maker of X, was fined", what is said of A comes clauses later. */
function isBareName({ start, end, cues }: Clause, mention: Place): boolean {
  return cues[0]?.role !== 'other' && end - start - (mention.end - mention.start) <= BARE_NAME_SLACK_CHARACTERS;
}

/** Keeps the scores of a sentence's clauses that are about the party. Tells whether it ends on that party. */
function keepOwn({ clauses }: Sentence, text: string, mentions: Place[]): boolean {
  let own = true;
  let awaited = false;
  for (const clause of clauses.flatMap((each) => statementsOf(each, text))) {
    const here = mentions.filter((mention) => overlaps(mention, clause));
    if (here[0]) {
      // A name such as "Best Buy" or 开心超市 is no praise.
      silence(clause.cues.filter((cue) => here.some(({ start, end }) => start < cue.end && cue.end <= end)));
      own = shareOut(clause, text, here);
      awaited = isBareName(clause, here[0]);
      continue;
    }
    awaited &&= clause.cues[0]?.role !== 'other';
    if (!awaited && subjectOf(clause, text) === 'other') own = false;
    if (!own) silence(clause.cues);
    awaited &&= !clause.cues.some(({ role, score }) => score && !isFitted(role));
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
