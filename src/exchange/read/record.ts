import { type Message, Problem } from '../../domain/problem.ts';
import type { Columns } from './columns.ts';

/** In characters. No article comes near it, and it bounds the memory that a broken file can take. */
export const MAX_ROW_LENGTH = 16 * 1024 * 1024;

export const TOO_LONG: Message = {
  en: 'It is longer than 16 million characters.',
  zh: '长度超过 1600 万个字符。',
};

/** Of JSON and of a workbook's XML. Real files stay under 20, and thousands would overflow the stack. */
export const MAX_NESTING = 100;

/** A row that could not be read. */
export interface Fault {
  number: number;
  /** As the file gives it, if that much could be read. */
  id?: string | number;
  fault: Message;
}

/** One row of a file, as it was written. */
export interface FileRecord {
  /** From 1: the row that a spreadsheet shows, the line of JSON Lines, or the place in a JSON array. */
  number: number;
  /** By the column's name. Empty cells are left out. */
  cells: Record<string, unknown>;
  columns: Columns;
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && !/\S/.test(value));
}

export function rowProblem({ number, fault }: Fault): Problem {
  return new Problem('unreadable', { en: `Row ${number}: ${fault.en}`, zh: `第 ${number} 行：${fault.zh}` });
}
