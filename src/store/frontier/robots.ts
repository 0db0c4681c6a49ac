import { read, write } from '../engine/session.ts';

export interface StoredRobots {
  text: string;
  fetchedAt: number;
}

export const robots = {
  get: read(
    ({ db }, origin: string): Promise<StoredRobots | undefined> =>
      db
        .selectFrom('robots')
        .select(['text', 'fetched_at as fetchedAt'])
        .where('origin', '=', origin)
        .executeTakeFirst(),
  ),

  put: write(async ({ db }, origin: string, { text, fetchedAt }: StoredRobots): Promise<void> => {
    const row = { text, fetched_at: fetchedAt };
    await db
      .insertInto('robots')
      .values({ origin, ...row })
      .onConflict((conflict) => conflict.column('origin').doUpdateSet(row))
      .execute();
  }),
};
