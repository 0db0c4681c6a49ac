import { type RawBuilder, sql } from 'kysely';
import { FACETS, type Facet, type MonitorChoice, type Selection } from '../../domain/selection.ts';
import type { FieldName } from '../../query/fields.ts';
import { type Clock, firstDayFrom, instantOfMoment } from '../../query/moment.ts';
import { DAY_MS } from '../../text/zone.ts';
import type { Dialect } from '../engine/session.ts';
import { DATED } from '../schema/documents.ts';
import { joinSql, type Sql } from './text-index.ts';

/** The start of a bare date in one zone is never this far from its start in another. */
export const ZONE_SPREAD_MS = 2 * DAY_MS;

export interface FieldContext extends Clock {
  dialect: Dialect;
}

export function facetColumn(facet: Facet, { monitor }: MonitorChoice): RawBuilder<unknown> {
  if (facet === 'sentiment' && monitor) return sql.ref('d.tone');
  return sql.ref(`d.${facet === 'sourceId' ? 'source_id' : facet}`);
}

function since(instant: number, timezone: string): Sql {
  return sql`coalesce(d.day >= ${firstDayFrom(instant, timezone)}, d.time >= ${instant})`;
}

/** In the lower case of `lowerAscii`, and empty where there is none. */
function lower(column: string, { dialect }: FieldContext): RawBuilder<string> {
  return sql`lower(coalesce(${sql.ref(column)}, '')${sql.raw(dialect === 'postgres' ? ' collate "C"' : '')})`;
}

function equals(column: string, value: string | number): Sql {
  return sql`(${sql.ref(column)} is not null and ${sql.ref(column)} = ${value})`;
}

function has(text: RawBuilder<string>, part: string, dialect: Dialect): Sql {
  return sql`${sql.raw(dialect === 'postgres' ? 'strpos' : 'instr')}(${text}, ${part}) > 0`;
}

function contentHas(column: string, value: string, context: FieldContext): Sql {
  return sql`exists (select 1 from contents c where c.id = d.id and ${has(lower(column, context), value, context.dialect)})`;
}

const fromSource = (condition: Sql): Sql =>
  sql`(d.source_id is not null and d.source_id in (select id from sources where ${condition}))`;

/** `HAS_FIELD`, in SQL. */
export const FIELD_SQL: Record<FieldName, (value: string, context: FieldContext) => Sql> = {
  site: (value) => {
    const ending = sql`substr(d.site, length(d.site) - ${sql.lit(value.length)})`;
    return sql`coalesce(d.site = ${value} or ${ending} = ${`.${value}`}, false)`;
  },
  group: (value, context) => fromSource(sql`${lower('group_name', context)} = ${value}`),
  tier: (value) => fromSource(sql`tier = cast(${value} as bigint)`),
  tag: (value, context) => sql`d.id in (select document_id from tags where ${lower('tag', context)} = ${value})`,
  lang: (value) => sql`coalesce(d.lang = ${value} or d.lang like ${`${value}-%`}, false)`,
  kind: (value) => equals('d.kind', value),
  category: (value, context) => sql`${lower('d.category', context)} = ${value}`,
  subcategory: (value, context) => sql`${lower('d.subcategory', context)} = ${value}`,
  sentiment: (value) => equals('d.sentiment', value),
  after: (value, context) => since(instantOfMoment(value, context), context.timezone),
  before: (value, context) => sql`not ${since(instantOfMoment(value, context), context.timezone)}`,
  author: (value, context) => contentHas('c.author', value, context),
  source: (value, context) => contentHas('c.source', value, context),
  sourceid: (value) => equals('d.source_id', Number(value)),
  story: (value) => equals('d.story', Number(value)),
  is: (value) => (value === 'reprint' ? sql`d.reprint_of is not null` : sql`d.reprint_of is null`),
};

const DATED_SQL: Record<NonNullable<Selection['dated']>, Sql> = {
  none: sql`d.dated = ${DATED.no}`,
  day: sql`d.dated >= ${DATED.day}`,
  time: sql`d.dated = ${DATED.minute}`,
};

/** A link to a story still works after that story has been merged. */
const standingStory = (id: number): RawBuilder<number> =>
  sql`coalesce((select merged_into from stories where id = ${id}), ${id})`;

/** All that a selection asks besides its query. */
export function filtersOf(selection: Selection, dialect: Dialect): Sql[] {
  const { timezone, from, to, dated, reprints, reprintOf, tag, keyword } = selection;
  const filters: Sql[] = [];
  for (const facet of FACETS) {
    const values = facet === 'story' ? selection.story?.map(standingStory) : selection[facet];
    if (values?.length) filters.push(sql`${facetColumn(facet, selection)} in (${sql.join<unknown>(values)})`);
  }
  if (from !== undefined) filters.push(since(from, timezone));
  if (to !== undefined) filters.push(sql`not ${since(to, timezone)}`);
  if (dated) filters.push(DATED_SQL[dated]);
  if (reprints === false) filters.push(sql`d.reprint_of is null`);
  if (reprintOf !== undefined) filters.push(sql`d.reprint_of = ${reprintOf}`);
  if (tag?.length) filters.push(sql`d.id in (select document_id from tags where tag in (${sql.join(tag)}))`);
  const keyed = keyword?.map((word) => has(sql`coalesce(d.keywords, '')`, JSON.stringify(word), dialect));
  if (keyed?.length) filters.push(joinSql('or', keyed));
  return filters;
}
