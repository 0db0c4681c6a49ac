import { sql } from 'kysely';
import type { Pattern } from '../../query/pattern.ts';
import { isHan, isWord, type Tokens } from '../../query/tokens.ts';
import type { Logic } from '../../query/tree.ts';
import { inChunks } from '../engine/bulk.ts';
import type { TextIndex } from './text-index.ts';

/** A private-use character, which begins no word. */
const BACKWARDS = '\uf8f0';

/**
 * FTS5 finds the start of a word but not its end, which A股 and 3月 need. So a word that comes just before Han is
 * followed by itself spelt backwards.
 */
function withEndings(tokens: Tokens): string {
  let result = '';
  let copied = 0;
  for (let start = 0, end = 0; end < tokens.length; start = end + 1) {
    for (end = start + 1; end < tokens.length && tokens.charCodeAt(end) !== 0x20; ) end++;
    if (end === tokens.length || !isWord(tokens.charCodeAt(start)) || !isHan(tokens.charCodeAt(end + 1))) continue;
    result += `${tokens.slice(copied, end)} ${BACKWARDS}`;
    for (let at = end - 1; at >= start; at--) result += tokens.charAt(at);
    copied = end;
  }
  return result + tokens.slice(copied);
}

function isExact({ tokens, openStart }: Pattern): boolean {
  return !openStart || isHan(tokens.charCodeAt(tokens.indexOf(' ') + 1));
}

function phrase(pattern: Pattern): string {
  const tokens = withEndings(pattern.tokens).split(' ');
  const parts = tokens.slice(pattern.openStart ? 1 : 0).map((token) => `"${token}"`);
  if (pattern.openStart && isExact(pattern)) parts[0] += '*';
  if (pattern.openEnd) parts[parts.length - 1] += '*';
  return `${pattern.inTitle ? 'title:' : ''}${parts.join('+')}`;
}

function expression(node: Logic<Pattern>): string {
  if (node.type === 'pattern') return phrase(node);
  if (node.type === 'not') return expression(node.child);
  const list = (nodes: Logic<Pattern>[], operator: string): string =>
    `(${nodes.map(expression).join(` ${operator} `)})`;
  const wanted = node.children.filter(({ type }) => type !== 'not');
  const excluded = node.children.filter(({ type }) => type === 'not');
  const positive = list(wanted, node.type.toUpperCase());
  return excluded.length ? `(${positive} NOT ${list(excluded, 'OR')})` : positive;
}

export const sqliteIndex: TextIndex = {
  async add({ db }, entries) {
    // FTS5 flushes its buffer whenever an id comes out of order.
    await inChunks(
      entries.toSorted((a, b) => a.id - b.id),
      async (chunk) => {
        const rows = chunk.map(
          ({ id, title, text }) => sql`(${BigInt(id)}, ${withEndings(title)}, ${withEndings(text)})`,
        );
        return (await sql`insert into search_index (rowid, title, text) values ${sql.join(rows)}`.execute(db)).rows;
      },
    );
  },

  async remove({ db }, ids) {
    await sql`delete from search_index where rowid in (select value from json_each(${JSON.stringify(ids)}))`.execute(
      db,
    );
  },

  isExact,

  // FTS5 ignores a bound that is not an integer, which is how a plain number would be sent.
  select: (patterns, { first, last }) =>
    sql`select rowid from search_index
      where search_index match ${expression(patterns)} and rowid between ${BigInt(first)} and ${BigInt(last)}`,
};
