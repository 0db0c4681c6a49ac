import { type RawBuilder, type SqlBool, sql } from 'kysely';
import type { NearPatterns } from '../../query/compile.ts';
import type { IndexText } from '../../query/index-text.ts';
import type { Pattern } from '../../query/pattern.ts';
import type { Logic } from '../../query/tree.ts';
import type { Session } from '../engine/session.ts';

/** A condition on `documents as d`. It is never null, so that NOT means what it says. */
export type Sql = RawBuilder<SqlBool>;

export function joinSql(type: 'and' | 'or', parts: Sql[]): Sql {
  if (!parts.length) return type === 'and' ? sql`true` : sql`false`;
  return sql`(${sql.join(parts, sql.raw(` ${type} `))})`;
}

export interface IndexEntry extends IndexText {
  id: number;
}

/** Both ends are included. */
export interface IdRange {
  first: number;
  last: number;
}

/** If `tight`, every token counts toward the distance, so that the index finds too little and not too much. */
export type Near = NearPatterns & { tight?: boolean };

/** What a text index is asked. For case and NEAR it may find too much; masks it ignores. */
export type Lookup = Logic<Pattern | Near>;

/** What each database supplies for searching text. */
export interface TextIndex {
  add(session: Session, entries: IndexEntry[]): Promise<void>;
  remove(session: Session, ids: number[]): Promise<void>;
  /** Whether the index finds just the pattern's tokens, and not a superset. */
  isExact(pattern: Pattern): boolean;
  /** For up to how many pairs of patterns it knows the distance in a NEAR. Past that, it only finds both sides. */
  nearPairs: number;
  /**
   * Whether a document, which lies in one of the ranges, answers a lookup. In it, every `not` has a positive sibling
   * under an `and`. If it `leads`, the statement should start from the index's answer; if not, it only consults it.
   */
  holds(lookup: Lookup, ranges: IdRange[], leads: boolean): Sql;
}
