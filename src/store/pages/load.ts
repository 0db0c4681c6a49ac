import type { ArchivedPage, LinkContext, PageOrigin } from '../../domain/frontier.ts';
import type { Via } from '../../domain/source.ts';
import { fromJson, withoutNulls } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';

async function loadPlain({ db }: Session, ids: number[]): Promise<ArchivedPage[]> {
  const rows = await db
    .selectFrom('pages')
    .leftJoin('urls', 'urls.id', 'url_id')
    .leftJoin('sources', 'sources.id', 'source_id')
    .select(['pages.id', 'pages.url', 'fetched_at', 'content_type', 'encoding', 'body'])
    .select(['url_id', 'urls.url as asked', 'seed', 'depth', 'rank', 'role', 'parent_id', 'shape', 'context'])
    .select(['urls.via', 'cursor', 'sources.id as source_id', 'sources.url as source_url', 'kind', 'options'])
    .where('pages.id', 'in', ids)
    .execute();
  return rows.map((row) => {
    const { id, url, encoding, body, depth, rank, role, shape, cursor, kind } = row;
    const origin = withoutNulls({
      ...{ urlId: row.url_id, url: row.asked, seed: row.seed === 1, depth, rank, role, parentId: row.parent_id },
      shape,
      cursor,
      context: fromJson<LinkContext>(row.context) ?? {},
      via: fromJson<Via>(row.via),
      source: { id: row.source_id, url: row.source_url, kind, options: fromJson(row.options) },
    }) as PageOrigin;
    const page = { id, url, fetchedAt: row.fetched_at, contentType: row.content_type, encoding, body };
    return withoutNulls({ ...page, origin: row.source_id === null ? null : origin });
  });
}

/** The latest copy of each page of a long article, in order. */
async function partsOf(session: Session, openingId: number): Promise<ArchivedPage[]> {
  const { db } = session;
  const later = await db.selectFrom('urls').select('id').where('parent_id', '=', openingId).execute();
  const latest = await db
    .selectFrom('pages')
    .select(({ fn }) => fn.max('id').as('id'))
    .where('url_id', 'in', [openingId, ...later.map(({ id }) => id)])
    .groupBy('url_id')
    .execute();
  const pages = await loadPlain(session, [0, ...latest.map(({ id }) => id)]);
  return pages.sort((a, b) => (a.origin?.context.part ?? 1) - (b.origin?.context.part ?? 1));
}

async function robotsOf({ db }: Session, { url }: ArchivedPage): Promise<string | undefined> {
  const query = db.selectFrom('robots').select('text').where('origin', '=', new URL(url).origin);
  return (await query.executeTakeFirst())?.text;
}

/** Archived pages, with all that reading them needs. */
export async function loadPages(session: Session, ids: number[]): Promise<ArchivedPage[]> {
  const pages = await loadPlain(session, ids);
  for (const page of pages) {
    if (!page.origin || page.origin.via) continue;
    const { role, seed, context, urlId, parentId } = page.origin;
    if (role === 'opening' || role === 'part') page.parts = await partsOf(session, parentId ?? urlId);
    if (seed || context.home) page.robots = await robotsOf(session, page);
  }
  return pages;
}
