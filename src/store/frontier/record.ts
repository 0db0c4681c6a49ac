import type { Updateable } from 'kysely';
import type { Fetched } from '../../domain/frontier.ts';
import { PRIORITY } from '../../domain/task.ts';
import { inChunks, updateMany } from '../engine/bulk.ts';
import { locked, toJson } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import type { Tables } from '../schema/tables.ts';
import { type Ledger, openLedger } from '../sources/ledger.ts';
import { noteSeeds } from '../sources/tally.ts';
import { enqueue } from '../tasks/enqueue.ts';
import { reconsiderLater } from './revisit.ts';

function urlAfter({ target, result }: Fetched): Updateable<Tables['urls']> {
  const validators = result.type === 'page' ? result : target;
  return {
    id: target.id,
    state: ({ page: 'fetched', unchanged: 'done', retry: 'queued', drop: 'dropped' } as const)[result.type],
    due_at: result.type === 'retry' ? result.dueAt : Date.now(),
    attempts: result.type === 'retry' ? target.attempts + 1 : 0,
    etag: validators.etag ?? null,
    last_modified: validators.lastModified ?? null,
    digest: validators.digest ?? null,
    error: 'error' in result ? toJson(result.error) : null,
  };
}

/** A page is logged once it has been read. */
function enter(ledger: Ledger, { target: { sourceId, url, role }, result }: Fetched): void {
  if (result.type === 'page') ledger.add(sourceId, { fetched: 1 });
  else if (result.type === 'retry') ledger.log(sourceId, { url, outcome: 'retry', error: result.error });
  else if (result.type === 'unchanged') ledger.count(sourceId, { url, outcome: 'unchanged' });
  // A site that has no sitemap is not at fault.
  else if (role !== 'guess') ledger.count(sourceId, { url, outcome: result.reason, error: result.error });
}

/** Archives what was fetched and queues it for reading, unless the host's lease was lost meanwhile. */
export async function record(session: Session, all: Fetched[]): Promise<void> {
  const { db } = session;
  const leases = await inChunks([...new Set(all.map(({ host }) => host))].sort(), (chunk) =>
    locked(session, db.selectFrom('hosts').select('token').where('name', 'in', chunk).orderBy('name')).execute(),
  );
  const tokens = new Set(leases.map((lease) => lease.token));
  const results = all.filter(({ token }) => tokens.has(token));

  await updateMany(session, 'urls', 'id', results.map(urlAfter));
  const pages = results.flatMap(({ target, result }) => {
    if (result.type !== 'page') return [];
    const { url, fetchedAt, contentType = null, encoding = null, body } = result.page;
    return [{ url_id: target.id, url, fetched_at: fetchedAt, content_type: contentType, encoding, body }];
  });
  const archived = await inChunks(pages, (chunk) => db.insertInto('pages').values(chunk).returning('id').execute());
  await enqueue(
    session,
    'extract',
    archived.map((page) => page.id),
    PRIORITY.fresh,
  );

  const ledger = openLedger(session);
  for (const fetched of results) enter(ledger, fetched);
  await reconsiderLater(
    session,
    results.flatMap(({ target, result }) => (result.type === 'drop' ? target.id : [])),
  );
  await noteSeeds(
    session,
    results.flatMap(({ target }) => (target.seed ? target.sourceId : [])),
  );
  await ledger.commit();
}
