import { SENTIMENTS, type Sentiment } from '../../domain/document.ts';
import type { Cell, Days, Line, Link } from '../../domain/report.ts';
import type { Selection, Tally, Value } from '../../domain/selection.ts';
import type { Store } from '../../store/index.ts';
import { browseLink } from './links.ts';
import type { Subject } from './subject.ts';
import type { Wording } from './wording.ts';

export type Counts = Record<'all' | Sentiment, number>;

/** What each section is written from. */
export interface Draft extends Wording {
  store: Store;
  appUrl: string;
  now: number;
  subject: Subject;
  period: Days;
  /** The report's documents. Every figure counts a narrowing of this. */
  selection: Selection;
  counts: Counts;
  /** The largest first. */
  sites: [string, Counts][];
  stories: [number, Counts][];
  /** Absent for the whole of a story. */
  previous?: { days: Days; within: Pick<Selection, 'from' | 'to'>; counts: Counts };
}

/** Adds up the rows of a tally whose last dimension is the tone. */
export function countsOf(rows: Tally['rows']): Counts {
  const counts = { all: 0, negative: 0, neutral: 0, positive: 0 };
  for (const { values, count } of rows) {
    const tone = values.at(-1) as Sentiment | null;
    counts.all += count;
    if (tone) counts[tone] += count;
  }
  return counts;
}

/** A tally by something and tone, as counts for each of its values, the largest first. */
export function countsBy<Key extends Value>({ rows }: Tally): [Key, Counts][] {
  const groups = Map.groupBy(rows, ({ values }) => values[0] as Key);
  groups.delete(null as Key);
  return [...groups].map(([key, own]): [Key, Counts] => [key, countsOf(own)]).sort((a, b) => b[1].all - a[1].all);
}

/** Words that lead to some of the report's documents. */
export function link(draft: Draft, text: string, narrowing: Partial<Selection> = {}): Link {
  return { text, href: browseLink(draft.appUrl, { ...draft.selection, ...narrowing }) };
}

/** A number of documents, which leads to exactly those. */
export function figure(draft: Draft, count: number, narrowing?: Partial<Selection>, text = draft.number(count)): Link {
  return { ...link(draft, text, narrowing), count };
}

/** As `figure`, with its unit. */
export function documents(draft: Draft, count: number, narrowing?: Partial<Selection>): Link {
  return figure(draft, count, narrowing, draft.counted(count, 'document', '篇'));
}

/** A template whose gaps may be links: line`${figure} were negative`. */
export function line(words: TemplateStringsArray, ...gaps: (string | Link | Line)[]): Line {
  return words.flatMap((text, at) => [text, gaps[at] ?? []].flat()).filter((part) => part !== '');
}

export const cell = (...parts: Line): Cell => ({ line: parts });

/** A bar of a row's tones, on a scale where `most` fills it. */
export function toneBar(counts: Omit<Counts, 'all'>, most: number): Cell {
  return { line: [], bar: SENTIMENTS.map((tone) => ({ tone, share: counts[tone] / (most || 1) })) };
}

/** A row's documents and its negative ones. */
export function countCells(draft: Draft, counts: Counts, narrowing: Partial<Selection>): Cell[] {
  const negative = figure(draft, counts.negative, { ...narrowing, sentiment: ['negative'] });
  return [cell(figure(draft, counts.all, narrowing)), cell(negative)];
}
