import type { Updateable } from 'kysely';
import type { Fetched } from '../../domain/frontier.ts';
import type { Tally } from '../../domain/source.ts';
import { PRIORITY } from '../../domain/task.ts';
import { inChunks, updateMany } from '../engine/bulk.ts';
import { locked, toJson } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import type { Tables } from '../schema/tables.ts';
import { noteSeeds, openLedger } from '../sources/tally.ts';
import { enqueue } from '../tasks/enqueue.ts';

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

function tallyOf({ result }: Fetched): Tally | undefined {
  if (result.type === 'drop') return result.reason;
  return ({ page: 'fetched', unchanged: 'unchanged', retry: undefined } as const)[result.type];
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
  for (const fetched of results) {
    const tally = tallyOf(fetched);
    if (tally) ledger.add(fetched.target.sourceId, { [tally]: 1 });
  }
  await noteSeeds(
    session,
    results.flatMap(({ target }) => (target.seed ? target.sourceId : [])),
  );
  await ledger.commit();
}
