import { isProblem } from '../../api/queries.ts';
import { say } from '../../lib/i18n.ts';
import type { Mistake } from './search-box.tsx';

/** The place in a query that the server refused, if that is what went wrong. */
export function mistakeIn(error: unknown): Mistake | undefined {
  if (!isProblem(error, 'invalid')) return undefined;
  const { message, details: { start, end } = {} } = error.data;
  return typeof start === 'number' && typeof end === 'number' ? { message: say(message), start, end } : undefined;
}
