import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { fromJson, toJson } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';

export async function getState<T>({ db }: Session, name: string): Promise<T | undefined> {
  const row = await db.selectFrom('state').select('value').where('name', '=', name).executeTakeFirst();
  return fromJson<T>(row?.value ?? null);
}

/** Raises a name's version, by which every process knows to load again what it stands for. */
export async function putState({ db }: Session, name: string, value?: unknown): Promise<void> {
  const json = toJson(value);
  await db
    .insertInto('state')
    .values({ name, version: 1, value: json })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ version: sql`state.version + 1`, value: json }))
    .execute();
}

export const state = {
  get: read(getState<unknown>),
  put: write(putState),

  /** A short name that no other store has. */
  storeId: write(async (session): Promise<string> => {
    const row = { name: 'store-id', version: 1, value: toJson(randomUUID().slice(0, 8)) };
    await session.db
      .insertInto('state')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (await getState<string>(session, row.name)) as string;
  }),

  /** 0 for a name that was never set. */
  version: read(async ({ db }, name: string): Promise<number> => {
    const row = await db.selectFrom('state').select('version').where('name', '=', name).executeTakeFirst();
    return row?.version ?? 0;
  }),
};
