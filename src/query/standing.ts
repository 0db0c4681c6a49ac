import { type Message, Problem } from '../domain/problem.ts';
import { compileQuery } from './compile.ts';
import { parseQuery } from './parse.ts';
import type { Field, Query } from './tree.ts';

export function fieldsOf(query: Query): Field[] {
  if (query.type === 'field') return [query];
  if (query.type === 'not') return fieldsOf(query.child);
  return 'children' in query ? query.children.flatMap(fieldsOf) : [];
}

/** These say something else of a document later than they do on its arrival. */
function drifts({ name, value }: Field): boolean {
  return name === 'story' || name === 'is' || ((name === 'after' || name === 'before') && /^\d+[a-z]$/.test(value));
}

const EMPTY: Message = { en: 'A monitor needs something to look for.', zh: '请填写要监测的关键词。' };

/** Throws a Problem unless the query can be a monitor's, whose matches are decided once and then stored. */
export function checkStanding(source: string, masks: string[]): void {
  if (!source.trim()) throw new Problem('invalid', EMPTY);
  const query = parseQuery(source);
  compileQuery(query, masks);
  const field = fieldsOf(query).find(drifts);
  if (!field) return;
  const written = `${field.name}:${field.value}`;
  throw new Problem('invalid', {
    en: `A monitor cannot use ${written}, which changes after a document arrives: leave it out, and apply it when you view the monitor.`,
    zh: `监测方案不能使用 ${written}，因为它在文章入库后还会变化：请删去，查看方案时再筛选。`,
  });
}
