import type { Profile, Vector } from '../../domain/grouping.ts';
import { fingerprint } from '../../text/fingerprint.ts';
import { hash } from '../../text/hash.ts';
import type { Segmented } from '../../text/segment.ts';
import { isHanCode, termOf } from '../../text/terms.ts';
import { wordFacts } from '../../text/word-facts.ts';
import { entryOf, termFor, termIn, UNIT } from './vector.ts';

/** A word counts this many times in the title, and twice among the body's first terms. */
const TITLE_COUNT = 6;
const LEAD_TERMS = 40;

/** Every repeated term is kept, and then the earliest of the others, up to this many in all. */
const KEPT_TERMS = 150;
const SHORTLIST = 20;

/** A longer text has a fingerprint to be known by. */
const DIGEST_CHARACTERS = 300;

const LONE_CHARACTER_WEIGHT = 0.6;
const NUMBER_WEIGHT = 0.7;

/** What a Chinese word loses for each power of ten by which the dictionary's count of it passes 100. */
const COMMONNESS_DISCOUNT = 0.15;

/** A body this short that shares no word with its title may be a paywall's or a player's notice. */
const NOTICE_TERMS = 80;

/** A number in digits or in Chinese, which is no keyword. */
const FIGURE = /^(?:[\d.,]+|[零一二两三四五六七八九十百千万亿]{2,}.?)$/;

interface Tally {
  term: string;
  count: number;
  emphasis: number;
  /** Its place in the vector, before that is scaled. */
  id: number;
  weight: number;
  filler: boolean;
}

function tally({ title, body }: Segmented): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  const add = (term: string, emphasis: number): void => {
    const known = tallies.get(term);
    if (!known) tallies.set(term, { term, count: 1, emphasis, id: 0, weight: 0, filler: false });
    else {
      known.count++;
      known.emphasis += emphasis;
    }
  };
  for (const term of title.terms) add(term, TITLE_COUNT);
  for (let at = 0; at < body.terms.length; at++) add(body.terms[at] as string, at < LEAD_TERMS ? 2 : 1);
  return tallies;
}

const isNumber = (term: string): boolean => term.charCodeAt(0) <= 0x39;

function weigh(each: Tally, han: boolean): void {
  const { term, emphasis } = each;
  const key = hash(term);
  const facts = han && isHanCode(term.charCodeAt(0)) ? wordFacts(key) : undefined;
  const kind = term.length === 1 ? LONE_CHARACTER_WEIGHT : isNumber(term) ? NUMBER_WEIGHT : 1;
  const frequency = 1 + Math.log(emphasis);
  const discount = COMMONNESS_DISCOUNT * Math.max(0, (facts?.commonness ?? 0) - 2);
  each.filler = facts?.filler ?? false;
  each.id = termFor(key, han, facts?.name && term.length > 1);
  each.weight = frequency * Math.sqrt(frequency) * kind * (1 - discount);
}

function vectorOf(kept: Tally[]): Vector {
  const scale = UNIT / Math.sqrt(kept.reduce((sum, { weight }) => sum + weight ** 2, 0));
  const entries = new Int32Array(kept.length);
  for (const [at, each] of kept.entries()) {
    each.weight = Math.max(1, Math.round(each.weight * scale));
    entries[at] = entryOf(each.id, each.weight);
  }
  // Of two words with one hash, the heavier stays.
  return entries.sort().filter((entry, at) => termIn(entry) !== termIn(entries[at + 1] ?? -1));
}

/** A stem is shown as the word that it first came from. */
function spellings({ title, body }: Segmented, terms: Set<string>): Map<string, string> {
  const found = new Map<string, string>();
  for (const words of [title.words, body.words]) {
    for (let at = 0; at < words.length && terms.size; at++) {
      const term = termOf(words[at] as string);
      if (terms.delete(term)) found.set(term, (words[at] as string).replace(/'s$/, ''));
    }
  }
  return found;
}

function shortlistOf(kept: Tally[], segmented: Segmented): Profile['shortlist'] {
  const best = kept
    .filter(({ term, filler }) => term.length > 1 && !filler && !FIGURE.test(term))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, SHORTLIST);
  const stems = best.map(({ term }) => term).filter((term) => !isHanCode(term.charCodeAt(0)));
  const spelt = spellings(segmented, new Set(stems));
  return best.map(({ term, count, id, weight }) => [spelt.get(term) ?? term, count, entryOf(id, weight)]);
}

function mayBeNotice({ title, body }: Segmented): boolean {
  return (
    title.terms.length > 0 && body.terms.length < NOTICE_TERMS && !title.terms.some((term) => body.text.includes(term))
  );
}

/** `text` is the whole body, of which the fingerprint reads more than was segmented. */
export function profileOf(segmented: Segmented, text: string): Profile {
  const all = [...tally(segmented).values()];
  let room = KEPT_TERMS - all.filter(({ emphasis }) => emphasis > 1).length;
  const kept = all.filter(({ emphasis }) => emphasis > 1 || room-- > 0);
  for (const each of kept) weigh(each, segmented.han);
  return {
    vector: vectorOf(kept),
    print: fingerprint(text),
    digest: hash(segmented.title.text) ^ hash(segmented.body.text.slice(0, DIGEST_CHARACTERS)),
    doubtful: mayBeNotice(segmented),
    length: segmented.title.terms.length + segmented.body.terms.length,
    shortlist: shortlistOf(kept, segmented),
  };
}
