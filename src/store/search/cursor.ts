import { Problem } from '../../domain/problem.ts';

/** A cursor is the name of its order and some whole numbers, so that one order's cursor is refused by another. */
export function writeCursor(order: string, numbers: number[]): string {
  return [order, ...numbers].join('_');
}

export function readCursor(cursor: string, order: string, count: number): number[] {
  const [name, ...parts] = cursor.split('_');
  if (name === order && parts.length === count && parts.every((part) => /^-?\d{1,16}$/.test(part))) {
    return parts.map(Number);
  }
  throw new Problem('invalid', {
    en: 'This cursor does not belong to this list: start again from the first page.',
    zh: '该游标不属于此列表，请从第一页重新开始。',
  });
}
