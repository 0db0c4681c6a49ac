import { z } from 'zod';
import type { Paged } from '../../domain/document.ts';
import { Problem } from '../../domain/problem.ts';

/** The fields of a query that asks for one page. */
export function paging(
  usual: number,
  most: number,
): { cursor: z.ZodOptional<z.ZodString>; limit: z.ZodDefault<z.ZodInt> } {
  return {
    cursor: z.string().max(500).optional().describe('From the page before'),
    limit: z.int().min(1).max(most).default(usual),
  };
}

/** For lists that people keep by hand, and that a screen shows whole. */
export const shortList = z.object(paging(1000, 10_000));

export function paged<Item>(item: z.ZodType<Item>): z.ZodType<Paged<Item>> {
  return z.object({ items: z.array(item), cursor: z.string().optional().describe('Absent on the last page') });
}

/** The id that the page before ended with. */
export function cursorId(cursor: string | undefined): number | undefined {
  if (cursor === undefined) return undefined;
  if (/^\d{1,15}$/.test(cursor)) return Number(cursor);
  const message = { en: 'The cursor is not one that this list gave.', zh: '该游标不是此列表返回的。' };
  throw new Problem('invalid', message, { details: { field: 'cursor' } });
}

/** Cuts a page from items that were read with at least one to spare. */
export function firstPage<Item extends { id: number }>(items: Item[], limit: number): Paged<Item> {
  return { items: items.slice(0, limit), cursor: items.length > limit ? String(items[limit - 1]?.id) : undefined };
}

/** One page of a whole list that is in order of id. */
export function pageOf<Item extends { id: number }>(
  all: Item[],
  page: { cursor?: string; limit: number },
): Paged<Item> {
  const after = cursorId(page.cursor) ?? 0;
  return firstPage(
    all.filter((item) => item.id > after),
    page.limit,
  );
}
