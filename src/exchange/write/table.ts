import { CONTINUED, EXTRA_PREFIX, meaningOf } from '../read/columns.ts';
import { ROW_FIELDS, type Row } from '../row.ts';

/** Excel's limits: UTF-16 units in a cell, and rows in a sheet. */
export const MAX_CELL_LENGTH = 32_767;
export const MAX_SHEET_ROWS = 1_048_576;

export type Cell = string | number | boolean | undefined;

/** Rows laid out in columns. */
export interface Table {
  header: string[];
  cellsOf(row: Row): Cell[];
}

const FIELDS = ROW_FIELDS.filter((field) => field !== 'extra');
const RESERVED: readonly string[] = [...ROW_FIELDS, CONTINUED];

function cellOf(value: unknown): Cell {
  return typeof value === 'object' ? (value === null ? undefined : JSON.stringify(value)) : (value as Cell);
}

function headingOf(name: string): string {
  const mistakable = !name || RESERVED.includes(name) || name.startsWith(EXTRA_PREFIX) || meaningOf(name);
  return mistakable ? `${EXTRA_PREFIX}${name}` : name;
}

/** `extras` names the users' own columns, which follow the fields. */
export function tableOf(extras: string[]): Table {
  return {
    header: [...FIELDS, ...extras.map(headingOf)],
    cellsOf: ({ extra = {}, ...row }) => [
      ...FIELDS.map((field) => (field === 'keywords' ? row.keywords?.join(', ') : row[field])),
      ...extras.map((name) => (Object.hasOwn(extra, name) ? cellOf(extra[name]) : undefined)),
    ],
  };
}
