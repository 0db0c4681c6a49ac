import type { Paged } from '../../domain/document.ts';
import type { Session } from '../engine/session.ts';
import { readCursor, writeCursor } from './cursor.ts';
import type { Plan } from './plan.ts';
import type { Direction } from './stretch.ts';
import { walk } from './walk.ts';

export interface PageRequest {
  limit: number;
  cursor?: string;
}

/** One page of ids. Its cursor is a position, so documents that arrive meanwhile never shift the next page. */
export async function pageInOrder(
  session: Session,
  plan: Plan,
  direction: Direction,
  { limit, cursor }: PageRequest,
): Promise<Paged<number>> {
  const [time = 0, id = 0] = cursor ? readCursor(cursor, direction, 2) : [];
  const found = await walk(session, plan, direction, cursor ? { time, id } : undefined, limit + 1);
  const last = found.length > limit ? found[limit - 1] : undefined;
  return {
    items: found.slice(0, limit).map((position) => position.id),
    ...(last && { cursor: writeCursor(direction, [last.time, last.id]) }),
  };
}
