import type { Sentiment } from './document.ts';
import type { Language, Message } from './problem.ts';

/** A week runs from Monday to Sunday. */
export const REPORT_PERIODS = ['day', 'week', 'month'] as const;
export type ReportPeriod = (typeof REPORT_PERIODS)[number];

export const REPORT_FORMATS = ['html', 'docx', 'md'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

/** Dates such as `2024-03-05`, both included. */
export interface Days {
  from: string;
  until: string;
}

/** One of the two. */
export interface ReportSubject {
  monitor?: number;
  story?: number;
}

/** With no period and no days, it is a monitor's last week, or the whole of a story. */
export interface ReportRequest extends ReportSubject, Partial<Days> {
  /** The last one that has ended. */
  period?: ReportPeriod;
  language: Language;
}

/** Text that leads to its evidence. */
export interface Link {
  text: string;
  href: string;
  /** If it is a number of documents: how many the link lists. */
  count?: number;
}

export type Line = (string | Link)[];

export interface Cell {
  line: Line;
  /** In small type, below it. */
  detail?: Line;
  /** Drawn as a bar, whose parts are shares of the full width. */
  bar?: { share: number; tone?: Sentiment }[];
}

/** A document, quoted. */
export interface Item {
  title: Link;
  byline: Line;
  tone?: { value: Sentiment; name: string };
  /** As it was written. */
  quote?: string;
  tags: string[];
  note?: string;
}

export interface Chart {
  type: 'chart';
  title: string;
  series: { tone: Sentiment; name: string }[];
  /** Each has one part for each series. */
  columns: { label: string; total: Link; parts: Link[] }[];
}

export interface Table {
  type: 'table';
  /** `percent` is of the table's width. */
  columns: { title: string; percent: number; numeric?: boolean }[];
  rows: Cell[][];
}

export type Block =
  | Chart
  | Table
  | { type: 'paragraph' | 'footnote' | 'notice'; line: Line }
  | { type: 'figures'; figures: { label: string; value: Link; detail: Line }[] }
  | { type: 'items'; items: Item[] };

export interface Section {
  title: string;
  blocks: Block[];
}

/** What every format shows. All of its strings are plain text. */
export interface Report extends Days {
  language: Language;
  /** Such as "Weekly report". */
  kind: string;
  subject: string;
  period: string;
  /** The summary and the notices, for a message. */
  lines: Line[];
  sections: Section[];
}

export interface ScheduleSettings extends ReportSubject {
  period: ReportPeriod;
  /** For a weekly one, the day that it is sent on, from 1 for Monday. It covers the seven days before. */
  weekday: number;
  /** `08:30`, in the server's zone. */
  time: string;
  language: Language;
  channelIds: number[];
}

export interface Schedule extends ScheduleSettings {
  id: number;
  /** Rises with each edit and each report. */
  turn: number;
  /** The first day that it has yet to report on. */
  nextFrom: string;
  /** When a report that is late stops waiting for collection to catch up. */
  heldUntil?: number;
  /** The latest period that was handed to its channels, or that failed. */
  last?: Days & { at: number; error?: Message };
}

export const textOf = (line: Line): string =>
  line.map((part) => (typeof part === 'string' ? part : part.text)).join('');
