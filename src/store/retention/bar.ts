import type { Arrival } from '../documents/rows.ts';
import type { Session } from '../engine/session.ts';
import { removePages } from './archive.ts';
import { withoutErased } from './marks.ts';

/** Returns the arrivals that may be stored. A page that brought an erased document back leaves the archive again. */
export async function barErased(
  session: Session,
  arrivals: Arrival[],
): Promise<{ allowed: Arrival[]; purge(): Promise<void> }> {
  const documents = new Set(
    await withoutErased(
      session,
      arrivals.map(({ document }) => document),
    ),
  );
  const pageIds = arrivals.flatMap(({ document, pageId }) => (pageId && !documents.has(document) ? pageId : []));
  return {
    allowed: arrivals.filter(({ document }) => documents.has(document)),
    purge: () => removePages(session, [...new Set(pageIds)]),
  };
}
