import { type Message, Problem } from '../domain/problem.ts';
import type { Place } from '../domain/selection.ts';

/** The message says where the mistake is, and `details` holds the place, for an editor to underline. */
export function mistake({ start, end }: Place, { en, zh }: Message): Problem {
  return new Problem(
    'invalid',
    { en: `At character ${start + 1} of the query, ${en}.`, zh: `查询的第 ${start + 1} 个字符处：${zh}。` },
    { details: { start, end } },
  );
}
