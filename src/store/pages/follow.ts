import { sql } from 'kysely';
import { type Harvest, isHub, type Link, type PageOrigin } from '../../domain/frontier.ts';
import { toJson } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import { admit, admitAliases } from '../frontier/admit.ts';
import { setAsideSurplus, takeTurn } from '../frontier/parcels.ts';
import { shunnedAmong } from '../frontier/shapes.ts';
import { noteFailedRules } from '../sources/tally.ts';

const refreshed = (link: Link): Link => ({ ...link, context: { ...link.context, barren: 0 } });

/** A list is newest first, but for what is pinned on top. So its next page has news only if this one ends in some. */
function endsInNews(links: Link[], news: Set<Link>): boolean {
  const rows = links.filter((link) => link.paged);
  return rows.length ? rows.slice(-Math.ceil(rows.length / 3)).some((link) => news.has(link)) : news.size > 0;
}

async function identify(
  { db }: Session,
  id: number,
  { kind, via, name, sections }: NonNullable<Harvest['identified']>,
): Promise<void> {
  await db
    .updateTable('sources')
    .set({
      kind: kind === 'site' ? sql`case when kind = 'forum' then kind else 'site' end` : kind,
      via: toJson(via),
      sections: toJson(sections),
      name: sql`coalesce(name, ${name ?? null})`,
    })
    .where('id', '=', id)
    .execute();
}

/** Puts a page's links on the frontier. `grew` says whether it gave a new document. Returns the links that were shunned. */
export async function follow(session: Session, origin: PageOrigin, harvest: Harvest, grew: boolean): Promise<Link[]> {
  const { links, next, aliases = [], identified, failedRules, role = origin.role } = harvest;
  const { id } = origin.source;
  const shunned = await shunnedAmong(session, id, links);
  const wanted = links.filter((link) => !shunned.has(link));
  // Whether to turn a page depends on all of its rows.
  const news = await admit(session, id, next ? wanted : await setAsideSurplus(session, id, origin.urlId, wanted));
  // Paging stops at known items, but a page that was never read is read once. An edit may be on any page of an article.
  if (next)
    await admit(
      session,
      id,
      [news.size || grew ? refreshed(next) : next],
      next.role === 'part' || endsInNews(links, news),
    );
  await admitAliases(session, id, aliases);
  if (role !== origin.role || (isHub(role) && news.size)) await takeTurn(session, origin.urlId, origin.role, role);
  if (failedRules?.length) await noteFailedRules(session, id, failedRules);
  if (identified) await identify(session, id, identified);
  return [...shunned];
}
