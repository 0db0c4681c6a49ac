import { sql } from 'kysely';
import { forEachKey, keysOf } from '../../query/keys.ts';
import type { Pattern } from '../../query/pattern.ts';
import type { Logic } from '../../query/tree.ts';
import { inChunks } from '../engine/bulk.ts';
import type { IndexEntry, Sql, TextIndex } from './text-index.ts';

function keysOfEntry({ title, text }: IndexEntry): string {
  const keys = new Set<number>();
  for (const tokens of [title, text]) forEachKey(tokens, (key) => keys.add(key));
  return `{${[...keys].join()}}`;
}

function joined(parts: Sql[], type: 'and' | 'or'): Sql {
  return sql`(${sql.join(parts, sql.raw(` ${type} `))})`;
}

function hasKeys(node: Logic<Pattern>): Sql {
  if (node.type === 'not') return sql`true`;
  if (node.type !== 'pattern') return joined(node.children.map(hasKeys), node.type);
  const keys = keysOf(node);
  return keys.length ? sql`keys @> ${`{${keys.join()}}`}::integer[]` : sql`true`;
}

function hasTokens(node: Logic<Pattern>): Sql {
  if (node.type === 'not') return sql`not ${hasTokens(node.child)}`;
  if (node.type !== 'pattern') return joined(node.children.map(hasTokens), node.type);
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

  select: (patterns, { first, last }) =>
    sql`select id from search_index where id between ${first} and ${last} and ${hasKeys(patterns)} and ${hasTokens(patterns)}`,
};
