import type { Selectable, Updateable } from 'kysely';
import { isHub, type Link } from '../../domain/frontier.ts';
import { inChunks, updateMany } from '../engine/bulk.ts';
import { fromJson, toJson } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import { withoutErased } from '../retention/marks.ts';
import type { Tables } from '../schema/tables.ts';
import { lastPagesOf } from './revisit.ts';
import { type Signatures, showsChange, signed } from './signature.ts';

const KNOWN = ['id', 'key', 'state', 'rank', 'role', 'seed', 'signature', 'source_id', 'due_at', 'parent_id'] as const;
type Known = Pick<Selectable<Tables['urls']>, (typeof KNOWN)[number]>;
type Change = Updateable<Tables['urls']>;

function described({ context: { text, ...context } = {} }: Link): Pick<Tables['urls'], 'context' | 'entry'> {
  return { context: Object.keys(context).length ? toJson(context) : null, entry: text ?? null };
}

async function insert({ db }: Session, sourceId: number, links: Link[], state: 'held' | 'done'): Promise<void> {
  const due_at = Date.now();
  const rows = links.map((link) => {
    const { key, url, host, depth, rank, role = 'item', parentId = null, shape = null } = link;
    const place = { key, url, host, depth, rank, role, shape, parent_id: parentId, source_id: sourceId };
    const signature = toJson(signed({}, link));
    return {
      ...place,
      ...described(link),
      state,
      due_at,
      signature,
      via: toJson(link.via),
      revisit_at: isHub(role) ? due_at : null,
    };
  });
  await inChunks(rows, (chunk) =>
    db
      .insertInto('urls')
      .values(chunk)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}

/** Notes addresses whose page has been read under another name. */
export const admitAliases = (session: Session, sourceId: number, links: Link[]): Promise<void> =>
  insert(session, sourceId, links, 'done');

/** An article's later page may have been listed, and read, as if it stood alone. */
async function adopt({ db }: Session, row: Known, link: Link): Promise<void> {
  const unread = { state: 'held', digest: null, etag: null, last_modified: null } as const;
  const part = { role: 'part', parent_id: link.parentId, ...described(link), ...unread } as const;
  await db.updateTable('urls').set(part).where('id', '=', row.id).execute();
}

/** Holds changed addresses for fetching. A thread goes on from its last known page. */
async function reopen(session: Session, changed: { row: Known; link: Link }[]): Promise<void> {
  const threads = changed.flatMap(({ row }) => (row.role === 'thread' ? row.id : []));
  const lastPages = await lastPagesOf(session, threads);
  const [whole, resumed]: [Change[], Change[]] = [[], []];
  for (const { row, link } of changed) {
    const held = { state: 'held', rank: link.rank, due_at: Date.now(), attempts: 0 } as const;
    const last = lastPages.get(row.id);
    const role = link.role === 'feed' || link.role === 'archive' ? link.role : row.role;
    if (!last) whole.push({ id: row.id, ...held, ...described(link), role });
    else if (last.state === 'done') resumed.push({ id: last.id, ...held });
  }
  await updateMany(session, 'urls', 'id', whole);
  await updateMany(session, 'urls', 'id', resumed);
}

/**
 * Adds addresses to the frontier, and returns those that are news: unknown, changed, or in a paged list for the first
 * time. With `again`, those that were read before are fetched again even if they look unchanged.
 */
export async function admit(session: Session, sourceId: number, found: Link[], again = false): Promise<Set<Link>> {
  const links = await withoutErased(session, found);
  const keys = links.map((link) => link.key);
  const known = await inChunks(keys, (chunk) =>
    session.db.selectFrom('urls').select(KNOWN).where('key', 'in', chunk).execute(),
  );
  const byKey = new Map(known.map((row) => [row.key, row]));
  const news = new Set(links.filter((link) => !byKey.has(link.key)));
  await insert(session, sourceId, [...news], 'held');

  const changed: { row: Known; link: Link }[] = [];
  const [resigned, redescribed, promoted]: [Change[], Change[], Change[]] = [[], [], []];
  for (const link of links) {
    const row = byKey.get(link.key);
    if (row?.source_id !== sourceId || row.seed) continue;
    if (link.role === 'part' && row.parent_id !== link.parentId && row.id !== link.parentId) {
      await adopt(session, row, link);
      continue;
    }
    if (link.focused && row.state === 'held' && link.rank < row.rank) promoted.push({ id: row.id, rank: link.rank });
    const before = fromJson<Signatures>(row.signature) ?? {};
    const isChanged = again || showsChange(link, before, row.role, row.due_at);
    // The copy that waits to be read may be older than the change, so the next visit must see it again.
    if (isChanged && row.state === 'fetched') continue;
    const isSettled = row.state === 'done' || row.state === 'dropped';
    if (isChanged && isSettled) changed.push({ row, link });
    else if (link.context?.text && !before.feed && row.role === 'item' && row.state !== 'done')
      redescribed.push({ id: row.id, ...described(link) });
    if ((isChanged && isSettled) || (link.paged && !before.paged)) news.add(link);
    const signature = toJson(signed(before, link));
    if (signature !== row.signature) resigned.push({ id: row.id, signature });
  }
  await updateMany(session, 'urls', 'id', resigned);
  await updateMany(session, 'urls', 'id', redescribed);
  await updateMany(session, 'urls', 'id', promoted);
  await reopen(session, changed);
  return news;
}
