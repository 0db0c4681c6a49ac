import type { Document } from '../domain/document.ts';
import { type FieldName, lowerAscii } from './fields.ts';
import type { IndexText } from './index-text.ts';
import { bareDay, type Clock, firstDayFrom, instantOfMoment } from './moment.ts';
import { type Passage, passageOf } from './passage.ts';

/** What a query can ask about: a document, its tags, and its source's group and tier. */
export interface Facts extends Partial<Document> {
  text: string;
  group?: string;
  tier?: number;
  tags?: string[];
}

/** A document, read once for any number of queries. */
export interface Subject {
  facts: Facts;
  title: Passage;
  text: Passage;
}

/** Pass `index` if `indexText` has already been run. */
export function subjectOf(facts: Facts, index?: IndexText): Subject {
  return { facts, title: passageOf(facts.title ?? '', index?.title), text: passageOf(facts.text, index?.text) };
}

function isAfter({ published, time = 0 }: Facts, moment: string, clock: Clock): boolean {
  const instant = instantOfMoment(moment, clock);
  const day = bareDay(published);
  return day === undefined ? time >= instant : day >= firstDayFrom(instant, clock.timezone);
}

/** The meaning of each field. The store says the same in SQL, and a property test holds the two together. */
export const HAS_FIELD: Record<FieldName, (facts: Facts, value: string, clock: Clock) => boolean> = {
  site: ({ site = '' }, value) => site === value || site.endsWith(`.${value}`),
  group: ({ group = '' }, value) => lowerAscii(group) === value,
  tier: ({ tier }, value) => tier === Number(value),
  tag: ({ tags = [] }, value) => tags.some((tag) => lowerAscii(tag) === value),
  lang: ({ lang = '' }, value) => lang === value || lang.startsWith(`${value}-`),
  kind: ({ kind }, value) => kind === value,
  category: ({ category = '' }, value) => lowerAscii(category) === value,
  subcategory: ({ subcategory = '' }, value) => lowerAscii(subcategory) === value,
  sentiment: ({ sentiment }, value) => sentiment === value,
  after: isAfter,
  before: (facts, value, clock) => !isAfter(facts, value, clock),
  author: ({ author = '' }, value) => lowerAscii(author).includes(value),
  source: ({ source = '' }, value) => lowerAscii(source).includes(value),
  sourceid: ({ sourceId }, value) => sourceId === Number(value),
  story: ({ story }, value) => story === Number(value),
  is: ({ reprintOf }, value) => (reprintOf !== undefined) === (value === 'reprint'),
};
