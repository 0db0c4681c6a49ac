import { sql } from 'kysely';
import { bothSides } from '../../query/compile.ts';
import { forEachKey, keysOf, keysSuffice } from '../../query/keys.ts';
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
  return keys.length ? sql`search_keys(keys) @> ${`{${keys.join()}}`}::integer[]` : sql`true`;
}

function hasTokens(node: Lookup): Sql {
  if (node.type === 'not') return sql`not ${hasTokens(node.child)}`;
  if (node.type === 'near') return hasTokens(bothSides(node));
  if (node.type !== 'pattern') return joinSql(node.type, node.children.map(hasTokens));
  const like = `%${node.openStart ? '' : ' '}${node.tokens}${node.openEnd ? '' : ' '}%`;
  return node.inTitle ? sql`title like ${like}` : sql`(title like ${like} or text like ${like})`;
}

function keysDecide(node: Lookup): boolean {
  if (node.type === 'pattern') return !node.inTitle && keysSuffice(node);
  return 'children' in node && node.children.every(keysDecide);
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
  nearPairs: 0,

  holds(lookup, ranges, leads) {
    const doubtful = (lookup.type === 'and' ? lookup.children : [lookup]).filter((part) => !keysDecide(part));
    const within = ranges.map(({ first, last }): Sql => sql`id between ${first} and ${last}`);
    const conditions = [joinSql('or', within), hasKeys(lookup), ...doubtful.map(hasTokens)];
    // Adding zero rules out a probe for each document. EXISTS, because a large NOT IN takes quadratic time.
    const id = sql.raw(leads ? 'id + 0' : 'id');
    return sql`exists (select from search_index where ${id} = d.id and ${joinSql('and', conditions)})`;
  },
};
