import { isHub, type Link, type UrlRole } from '../../domain/frontier.ts';
import type { Session } from '../engine/session.ts';
import { admit } from './admit.ts';

/** Admitting this many addresses holds the writer for about 50 ms. A sitemap may list fifty times as many. */
const PARCEL = 1000;

/** Returns the best of a page's links, to be admitted now. The rest wait in the store, and keep their run open. */
export async function setAsideSurplus(
  { db }: Session,
  sourceId: number,
  urlId: number,
  links: Link[],
): Promise<Link[]> {
  if (links.length <= PARCEL) return links;
  const ranked = links.toSorted((a, b) => a.rank - b.rank);
  for (let at = PARCEL; at < ranked.length; at += PARCEL) {
    const parcel = { source_id: sourceId, url_id: urlId, links: JSON.stringify(ranked.slice(at, at + PARCEL)) };
    await db.insertInto('link_parcels').values(parcel).execute();
  }
  return ranked.slice(0, PARCEL);
}

/** Gives an address its role. A hub is then due at once, and its waits begin again. */
export async function takeTurn({ db }: Session, urlId: number, from: UrlRole, role = from): Promise<void> {
  const turn = { role, revisits: 0, revisit_at: isHub(role) ? Date.now() : null };
  await db.updateTable('urls').set(turn).where('id', '=', urlId).where('role', '=', from).execute();
}

/** Admits the parcel that has waited longest, and returns whether there was one. */
export async function admitParcel(session: Session): Promise<boolean> {
  const { db } = session;
  const oldest = db.selectFrom('link_parcels').select('id').orderBy('id').limit(1);
  const parcel = await db.deleteFrom('link_parcels').where('id', '=', oldest).returningAll().executeTakeFirst();
  if (!parcel) return false;
  const news = await admit(session, parcel.source_id, JSON.parse(parcel.links));
  const page = await db.selectFrom('urls').select('role').where('id', '=', parcel.url_id).executeTakeFirst();
  if (news.size && isHub(page?.role)) await takeTurn(session, parcel.url_id, page.role);
  return true;
}
