import type { RawBuilder, SqlBool } from 'kysely';
import type { IndexText } from '../../query/index-text.ts';
import type { Pattern } from '../../query/pattern.ts';
import type { Logic } from '../../query/tree.ts';
import type { Session } from '../engine/session.ts';

/** A condition on `documents as d`. It is never null, so that NOT means what it says. */
export type Sql = RawBuilder<SqlBool>;

export interface IndexEntry extends IndexText {
  id: number;
}

/** Both ends are included. */
export interface IdRange {
  first: number;
  last: number;
}

/** What each database supplies for searching text. */
export interface TextIndex {
  add(session: Session, entries: IndexEntry[]): Promise<void>;
  remove(session: Session, ids: number[]): Promise<void>;
  /** Whether the index finds just the pattern's tokens, and not a superset. */
  isExact(pattern: Pattern): boolean;
  /** A subquery of the ids in a range that hold the patterns. Every `not` has a positive sibling under an `and`. */
  select(patterns: Logic<Pattern>, range: IdRange): RawBuilder<unknown>;
}
