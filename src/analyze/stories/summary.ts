import type { Story } from '../../domain/story.ts';
import { fold } from '../../text/fold.ts';
import { isMainlyHan } from '../../text/segment.ts';
import { sentencesOf } from '../../text/sentences.ts';
import { citationOf, coverage, lengthInHan, type Member } from './brief.ts';

const SENTENCES = 4;
const SENTENCES_PER_DOCUMENT = 5;

/** In Chinese characters. A shorter line is a caption or a byline. */
const LENGTH = { min: 14, max: 130 };

/** A sentence that has this much in common with a chosen one says nothing new. */
const REPETITION = 0.5;

interface Candidate {
  text: string;
  member: Member;
  /** Its place among all the sentences, which are in order of time. */
  order: number;
  merit: number;
  /** The most that it has in common with a chosen sentence. */
  repeats: number;
  pieces: Set<string>;
}

/** Words, or for Chinese pairs of characters, which need no segmenter. */
function piecesOf(text: string): Set<string> {
  const folded = fold(text);
  if (!isMainlyHan(folded)) return new Set(folded.match(/[\p{L}\p{N}]{4,}/gu));
  return new Set([...folded.matchAll(/(?=([\p{L}\p{N}]{2}))/gu)].map(([, pair = '']) => pair));
}

function common(a: Set<string>, b: Set<string>): number {
  return a.intersection(b).size / (Math.min(a.size, b.size) || 1);
}

function candidatesOf(members: Member[], keywords: string[]): Candidate[] {
  const candidates: Candidate[] = [];
  for (const member of members) {
    let place = 0;
    for (const { text } of sentencesOf(member.text)) {
      const length = lengthInHan(text);
      if (length < LENGTH.min || length > LENGTH.max || !/[。.!！]["”’」]?$/.test(text)) continue;
      // News leads with what matters.
      const merit = (0.05 + coverage(text, keywords)) * (1 + 0.1 * Math.log1p(member.reprints)) * 0.8 ** place;
      candidates.push({ text, member, order: candidates.length, merit, repeats: 0, pieces: piecesOf(text) });
      if (++place === SENTENCES_PER_DOCUMENT) break;
    }
  }
  return candidates;
}

/** Picks the sentences that are most on the point and least like each other (maximal marginal relevance). */
export function summaryOf(members: Member[], keywords: string[]): Story['summary'] {
  let candidates = candidatesOf(members, keywords);
  const chosen: Candidate[] = [];
  const worth = ({ merit, repeats, member }: Candidate): number =>
    merit * (1 - repeats) * (chosen.some((other) => other.member === member) ? 0.5 : 1);
  while (chosen.length < SENTENCES && candidates.length) {
    const best = candidates.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    chosen.push(best);
    for (const each of candidates) each.repeats = Math.max(each.repeats, common(each.pieces, best.pieces));
    candidates = candidates.filter((each) => each !== best && each.repeats < REPETITION);
  }
  return chosen.sort((a, b) => a.order - b.order).map(({ text, member }) => ({ text, document: citationOf(member) }));
}
