import { afterAll, describe, onTestFinished } from 'vitest';
import { openStore, type Store } from '../../src/store/index.ts';
import { tempFolder } from './folder.ts';
import { needPostgres, startPostgres } from './postgres.ts';

/** An empty store that is closed when the current test ends. */
export async function testStore(database?: string) {
  const store = await openStore({ data: tempFolder(), database });
  onTestFinished(() => store.close());
  return store;
}

/** Runs a suite on each database. `open` gives a test an empty store. */
export function describeStores(name: string, suite: (open: () => Promise<Store>) => void) {
  describe(`${name} on SQLite`, () => suite(() => testStore()));

  const initdb = needPostgres();
  describe.skipIf(!initdb)(`${name} on PostgreSQL`, () => {
    let server: ReturnType<typeof startPostgres> | undefined;
    afterAll(async () => (await server)?.close());
    suite(async () => {
      server ??= startPostgres(initdb!);
      return testStore(await (await server).createDatabase());
    });
  });
}
