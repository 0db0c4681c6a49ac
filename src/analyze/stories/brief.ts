import type { Document } from '../../domain/document.ts';
import type { Citation, Story, StoryBrief } from '../../domain/story.ts';
import { fold } from '../../text/fold.ts';
import { isMainlyHan } from '../../text/segment.ts';
import { sentencesOf } from '../../text/sentences.ts';

const KEYWORDS = 10;
const MILESTONES = 10;

/** In Chinese characters, of which each is as long as three letters. Past this a title is seldom only a headline. */
const HEADLINE_LENGTH = 34;

/** A story's document, with the opening of its text. */
export interface Member extends Citation, Pick<Document, 'kind' | 'text' | 'reprintOf'> {
  keywords: string[];
  reprints: number;
}

export function citationOf({ id, title, url, site, published, time }: Citation): Citation {
  return { id, title, url, site, published, time };
}

export const lengthInHan = (text: string): number => text.length / (isMainlyHan(text) ? 1 : 3);

/** How much of a story's keywords a text has, the first of them counting most. */
export function coverage(text: string, keywords: string[]): number {
  const folded = fold(text);
  return keywords.reduce((sum, word, rank) => sum + (folded.includes(word) ? 1 / (rank + 3) : 0), 0);
}

/** A reprint repeats what is counted already, and a post may stray. */
const voiceOf = ({ kind, reprintOf }: Member): number => (reprintOf || kind === 'post' ? 0.3 : 1);

function keywordsOf(members: Member[]): string[] {
  const votes = new Map<string, number>();
  for (const member of members)
    for (const [rank, word] of member.keywords.entries())
      votes.set(word, (votes.get(word) ?? 0) + voiceOf(member) / (rank + 5));
  const words: string[] = [];
  for (const [word] of [...votes].sort(([, a], [, b]) => b - a)) {
    // Documents show a stem in different forms, such as `recall` and `recalls`.
    const isForm = (other: string): boolean =>
      Math.min(word.length, other.length) > 3 && (word.startsWith(other) || other.startsWith(word));
    if (words.length < KEYWORDS && !words.some(isForm)) words.push(word);
  }
  return words;
}

function headingOf({ title, text, url }: Member): string {
  const [opening] = sentencesOf(text);
  return title || opening?.text || url || '';
}

/** The member with the most telling headline: on the point, plain, short and much reprinted. The earlier wins a tie. */
function chiefOf(members: Member[], keywords: string[]): Member | undefined {
  const merits = members.map((member) => {
    const heading = headingOf(member);
    const brevity = Math.min(1, HEADLINE_LENGTH / lengthInHan(heading));
    const plainness = /[!?！？]/.test(heading) ? 0.7 : 1;
    const reach = 1 + 0.1 * Math.log1p(member.reprints);
    return (
      (0.1 + coverage(heading, keywords)) * brevity * plainness * reach * voiceOf(member) * (member.title ? 1 : 0.5)
    );
  });
  return members[merits.indexOf(Math.max(...merits))];
}

export function briefOf(id: number, members: Member[]): StoryBrief | undefined {
  const keywords = keywordsOf(members);
  const chief = chiefOf(members, keywords);
  return chief && { id, headline: headingOf(chief), lead: chief.id, url: chief.url, keywords };
}

/** Cuts the dated members, which are in order, into runs of equal number, and takes the chief of each. */
export function milestonesOf(members: Member[], keywords: string[]): Story['milestones'] {
  const dated = members.filter(({ published }) => published);
  const runs = Math.min(MILESTONES, dated.length);
  const headings = new Set<string>();
  return Array.from({ length: runs }).flatMap((_, run) => {
    const [from, to] = [run, run + 1].map((edge) => Math.floor((edge * dated.length) / runs));
    const unsaid = dated.slice(from, to).filter((member) => !headings.has(headingOf(member)));
    const chief = chiefOf(unsaid, keywords);
    if (!chief) return [];
    headings.add(headingOf(chief));
    return { ...citationOf(chief), title: headingOf(chief), reprints: chief.reprints };
  });
}
