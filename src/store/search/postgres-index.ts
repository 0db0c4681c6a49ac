import { sql } from 'kysely';
import { bothSides } from '../../query/compile.ts';
import { forEachKey, keysOf } from '../../query/keys.ts';
import { inChunks } from '../engine/bulk.ts';
import { type IndexEntry, joinSql, type Lookup, type Sql, type TextIndex } from './text-index.ts';

function keysOfEntry({ title, text, acronyms }: IndexEntry): string {
  const keys = new Set<number>();
  for (const tokens of [title, text, acronyms]) forEachKey(tokens, (key) => keys.add(key));
  return `{${[...keys].join()}}`;
}

function hasKeys(node: Lookup): Sql {
  if (node.type === 'not') return sql`true`;
  if (node.type === 'near') return hasKeys(bothSides(node));
  if (node.type !== 'pattern') return joinSql(node.type, node.children.map(hasKeys));
  const keys = keysOf(node);
  forEachKey(node.acronym ?? '', (key) => keys.push(key));
  return keys.length ? sql`keys @> ${`{${keys.join()}}`}::integer[]` : sql`true`;
}

function hasTokens(node: Lookup): Sql {
  if (node.type === 'not') return sql`not ${hasTokens(node.child)}`;
  if (node.type === 'near') return hasTokens(bothSides(node));
  if (node.type !== 'pattern') return joinSql(node.type, node.children.map(hasTokens));
  const like = `%${node.openStart ? '' : ' '}${node.tokens}${node.openEnd ? '' : ' '}%`;
  return node.inTitle ? sql`title like ${like}` : sql`(title like ${like} or text like ${like})`;
}

export const postgresIndex: TextIndex = {
  async add({ db }, entries) {
    await inChunks(entries, async (chunk) => {
      const rows = chunk.map(
        (entry) => sql`(${entry.id}, ${` ${entry.title} `}, ${` ${entry.text} `}, ${keysOfEntry(entry)})`,
      );
      return (await sql`insert into search_index (id, title, text, keys) values ${sql.join(rows)}`.execute(db)).rows;
    });
  },

  async remove({ db }, ids) {
    await sql`delete from search_index where id = any(${ids})`.execute(db);
  },

  isExact: () => true,

  select(lookup, ranges) {
    const within = ranges.map(({ first, last }): Sql => sql`id between ${first} and ${last}`);
    return sql`select id from search_index where ${joinSql('or', within)} and ${hasKeys(lookup)} and ${hasTokens(lookup)}`;
  },
};
