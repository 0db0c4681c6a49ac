import { type Selectable, sql } from 'kysely';
import { notFound } from '../../domain/problem.ts';
import { KEYWORD_KINDS, type Service, type ServiceKind, type ServiceSettings } from '../../domain/service.ts';
import { locked } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';
import type { Tables } from '../schema/tables.ts';

/** Money is counted in whole millionths, which add up exactly. */
const micro = (dollars: number): number => Math.round(dollars * 1e6);

const thisMonth = (): string => new Date().toISOString().slice(0, 7);

const missing = (): Error => notFound({ en: 'search engine or account', zh: '搜索引擎或账号' });

/** Posts that have been paid for in advance. */
export interface Reservation {
  kind: ServiceKind;
  month: string;
  posts: number;
  postPrice: number;
}

async function toService({ db }: Session, row: Selectable<Tables['services']>): Promise<Service> {
  const { id, kind } = row;
  const service: Service = { ...JSON.parse(row.settings), id, kind, hasKey: row.secret !== null };
  if (service.monthlyCap === undefined) return service;
  const spending = db.selectFrom('spending').select('microdollars').where('kind', '=', kind);
  const month = await spending.where('month', '=', thisMonth()).executeTakeFirst();
  return { ...service, spent: (month?.microdollars ?? 0) / 1e6 };
}

async function withKey(session: Session, id: number): Promise<{ service: Service; key?: string }> {
  const row = await session.db.selectFrom('services').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw missing();
  return { service: await toService(session, row), key: row.secret ?? undefined };
}

async function charge({ db }: Session, { kind, month, postPrice }: Reservation, posts: number): Promise<void> {
  const microdollars = posts * micro(postPrice);
  await db
    .insertInto('spending')
    .values({ kind, month, microdollars })
    .onConflict((conflict) =>
      conflict.columns(['kind', 'month']).doUpdateSet({ microdollars: sql`spending.microdollars + ${microdollars}` }),
    )
    .execute();
}

/** A new or mended service may be what a failing source lacks, so that need not sit out its back-off. */
async function retryFailingSources({ db }: Session): Promise<void> {
  const failing = db.updateTable('sources').where('kind', 'in', KEYWORD_KINDS).where('failures', '>', 0);
  await failing.set({ next_run_at: Date.now() }).execute();
}

export const services = {
  list: read(async (session): Promise<Service[]> => {
    const rows = await session.db.selectFrom('services').selectAll().orderBy('id').execute();
    return Promise.all(rows.map((row) => toService(session, row)));
  }),

  /** The only way to a key. */
  withKey: read(withKey),

  add: write(async (session, kind: ServiceKind, settings: ServiceSettings, key?: string): Promise<Service> => {
    await retryFailingSources(session);
    const insert = session.db.insertInto('services').values({ kind, settings: JSON.stringify(settings), secret: key });
    return toService(session, await insert.returningAll().executeTakeFirstOrThrow());
  }),

  replace: write(async (session, id: number, settings: ServiceSettings, key?: string): Promise<Service> => {
    const row = { settings: JSON.stringify(settings), secret: key ?? null };
    await session.db.updateTable('services').set(row).where('id', '=', id).execute();
    await retryFailingSources(session);
    return (await withKey(session, id)).service;
  }),

  remove: write(async ({ db }, id: number): Promise<void> => {
    if (!(await db.deleteFrom('services').where('id', '=', id).returning('id').executeTakeFirst())) throw missing();
  }),

  /**
   * Pays for as many of the wanted posts as the cap allows, before they are asked for, or gives nothing if that is
   * fewer than `least`. So neither a second process nor a crash can pass the cap.
   */
  reserve: write(
    async (
      session,
      wanted: Omit<Reservation, 'month'>,
      least: number,
      cap: number,
    ): Promise<Reservation | undefined> => {
      const month = thisMonth();
      await charge(session, { ...wanted, month }, 0);
      const row = session.db.selectFrom('spending').select('microdollars').where('kind', '=', wanted.kind);
      const { microdollars } = await locked(session, row.where('month', '=', month)).executeTakeFirstOrThrow();
      const posts = Math.min(wanted.posts, Math.floor((micro(cap) - microdollars) / micro(wanted.postPrice)));
      if (posts < least) return undefined;
      const reservation = { ...wanted, month, posts };
      await charge(session, reservation, posts);
      return reservation;
    },
  ),

  /** Gives back what was reserved but not read. */
  settle: write(
    (session, reservation: Reservation, posts: number): Promise<void> =>
      charge(session, reservation, posts - reservation.posts),
  ),
};
