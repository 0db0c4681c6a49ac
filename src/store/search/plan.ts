import { sql } from 'kysely';
import { Problem } from '../../domain/problem.ts';
import type { Selection } from '../../domain/selection.ts';
import { type CompiledQuery, type Condition, compileQuery } from '../../query/compile.ts';
import { type Clock, instantOfMoment } from '../../query/moment.ts';
import { isZone } from '../../text/zone.ts';
import type { Session } from '../engine/session.ts';
import { type Bound, boundsOf, isLookup, joinsLookup } from './bounds.ts';
import { FIELD_SQL, type FieldContext, filtersOf, ZONE_SPREAD_MS } from './filters.ts';
import { TEXT_INDEXES } from './indexing.ts';
import { type IdRange, joinSql, type Lookup, type Sql } from './text-index.ts';

/** What part of the documents one statement looks at. */
export interface Scope {
  ranges: IdRange[];
  /** Whether the statement walks an index of its own, so that the text index should only be probed. */
  walking?: boolean;
  /** Whether to tell SQLite that this is the time index. It would rather read all of a large source and sort it. */
  byTime?: boolean;
}

/** How to find a selection's documents. */
export interface Plan {
  selection: Selection;
  query: CompiledQuery;
  clock: Clock;
  /** Of the rows of `tableOf`, it holds for every selected document, and perhaps for others. */
  maybe(scope: Scope): Sql;
  /** Of those, the ones that need no second look. Absent if `maybe` is exact. */
  sure?(scope: Scope): Sql;
  /** No selected document's time lies outside these. */
  earliest: number;
  latest: number;
}

/** Only a lookup that every row must meet, or must fail, can lead its statement. */
function sqlOf(bound: Bound, ranges: IdRange[], leads: boolean, context: FieldContext): Sql {
  if (bound.type === 'field') return FIELD_SQL[bound.name](bound.value, context);
  if (bound.type === 'not') return sql`not (${sqlOf(bound.child, ranges, leads && isLookup(bound.child), context)})`;
  if (isLookup(bound)) return TEXT_INDEXES[context.dialect].holds(bound as Lookup, ranges, leads);
  const { type, children } = bound as Extract<Bound, { children: unknown }>;
  const together = { type, children: children.filter(type === 'and' ? joinsLookup : isLookup) };
  const others = children.filter((child) => !together.children.includes(child));
  const parts = isLookup(together) ? [together, ...others] : children;
  return joinSql(
    type,
    parts.map((part) => sqlOf(part, ranges, leads && type === 'and', context)),
  );
}

/** The instants of the `after:` or `before:` fields that every match must meet. */
function instantsOf(condition: Condition, name: 'after' | 'before', clock: Clock): number[] {
  if (condition.type === 'and') return condition.children.flatMap((child) => instantsOf(child, name, clock));
  return condition.type === 'field' && condition.name === name ? [instantOfMoment(condition.value, clock)] : [];
}

/** The range of a Date. */
const MAX_TIME = 8.64e15;

export function planOf(
  session: Session,
  selection: Selection,
  query = compileQuery(selection.query ?? '', selection.masks),
): Plan {
  const { timezone, from = -MAX_TIME, to = MAX_TIME } = selection;
  if (!isZone(timezone)) {
    throw new Problem('invalid', {
      en: `There is no time zone named ${timezone}.`,
      zh: `没有名为 ${timezone} 的时区。`,
    });
  }
  const clock = { timezone, now: Date.now() };
  const { maybe, sure, exact } = boundsOf(query.condition, TEXT_INDEXES[session.dialect]);
  const context = { ...clock, dialect: session.dialect };
  const filters = filtersOf(selection, session.dialect);
  return {
    selection,
    query,
    clock,
    maybe: (scope) => joinSql('and', [...filters, sqlOf(maybe, scope.ranges, !scope.walking, context)]),
    ...(!exact && { sure: (scope: Scope) => sqlOf(sure, scope.ranges, false, context) }),
    earliest: Math.max(from, ...instantsOf(query.condition, 'after', clock)) - ZONE_SPREAD_MS,
    latest: Math.min(to, ...instantsOf(query.condition, 'before', clock)) + ZONE_SPREAD_MS,
  };
}
