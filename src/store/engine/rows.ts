import type { SelectQueryBuilder } from 'kysely';
import type { Session } from './session.ts';

type WithoutNulls<Row> = { [K in keyof Row as null extends Row[K] ? never : K]: Row[K] } & {
  [K in keyof Row as null extends Row[K] ? K : never]?: Exclude<Row[K], null>;
};

/** SQL says null where the domain leaves a field out. */
export function withoutNulls<Row extends object>(row: Row): WithoutNulls<Row> {
  const result: Record<string, unknown> = {};
  for (const key in row) if (row[key] !== null && row[key] !== undefined) result[key] = row[key];
  return result as WithoutNulls<Row>;
}

export function toJson(value: unknown): string | null {
  return value === undefined || value === null ? null : JSON.stringify(value);
}

export function fromJson<T>(text: string | null): T | undefined {
  return text === null ? undefined : JSON.parse(text);
}

/** Holds the selected rows until the transaction ends. SQLite's one writer holds everything already. */
export function locked<DB, Table extends keyof DB, Row>(
  { dialect }: Session,
  query: SelectQueryBuilder<DB, Table, Row>,
  busy: 'wait' | 'skip' = 'wait',
): SelectQueryBuilder<DB, Table, Row> {
  if (dialect === 'sqlite') return query;
  return busy === 'skip' ? query.forNoKeyUpdate().skipLocked() : query.forNoKeyUpdate();
}
