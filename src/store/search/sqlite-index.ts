import { sql } from 'kysely';
import { bothSides } from '../../query/compile.ts';
import { widestGap } from '../../query/limits.ts';
import type { Pattern } from '../../query/pattern.ts';
import { isHan, isWord, type Tokens } from '../../query/tokens.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Lookup, Near, TextIndex } from './text-index.ts';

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
    for (end = start + 1; end < tokens.length && tokens.charCodeAt(end) !== 0x20;) end++;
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
  return parts.join('+');
}

/** FTS5's NEAR takes no lists, so each pair is spelt out, up to this many. */
const MAX_NEAR_PAIRS = 32;

function nearness(near: Near): string {
  const { left, right, distance, tight } = near;
  if (left.length * right.length > MAX_NEAR_PAIRS) return expression(bothSides(near));
  // A word before Han has its ending after it, between the phrases or at the end of one; and a first word may be left out.
  const gap = tight ? distance : widestGap(distance) + Math.ceil(distance / 2) + 2;
  return `(${left.flatMap((a) => right.map((b) => `NEAR(${phrase(a)} ${phrase(b)}, ${gap})`)).join(' OR ')})`;
}

function expression(node: Lookup): string {
  if (node.type === 'pattern') {
    return `(${node.inTitle ? 'title:' : ''}${phrase(node)}${node.acronym ? ` AND "${node.acronym}"` : ''})`;
  }
  if (node.type === 'near') return nearness(node);
  if (node.type === 'not') return expression(node.child);
  const list = (nodes: Lookup[], operator: string): string => `(${nodes.map(expression).join(` ${operator} `)})`;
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
          ({ id, title, text, acronyms }) =>
            sql`(${BigInt(id)}, ${withEndings(title)}, ${`${withEndings(text)} ${acronyms}`})`,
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
  nearPairs: MAX_NEAR_PAIRS,

  holds(lookup, ranges, leads) {
    const found = sql`select rowid from search_index where search_index match ${expression(lookup)}`;
    // FTS5 ignores a bound that is not an integer, which is how a plain number would be sent.
    const parts = ranges.map(({ first, last }) => sql`${found} and rowid between ${BigInt(first)} and ${BigInt(last)}`);
    // A unary plus hides the column from the planner.
    return sql`${sql.raw(leads ? 'd.id' : '+d.id')} in (${sql.join(parts, sql` union all `)})`;
  },
};
