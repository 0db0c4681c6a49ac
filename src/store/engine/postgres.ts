import { CompiledQuery, type DatabaseConnection, Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { messageOf, Problem } from '../../domain/problem.ts';
import { migrate } from '../schema/migrate.ts';
import type { Tables } from '../schema/tables.ts';
import type { Engine } from './engine.ts';
import { execute } from './execute.ts';

/** deadlock_detected and serialization_failure: the transaction was rolled back, and will pass when run again. */
const CONTENTION = new Set(['40P01', '40001']);
const MAX_TRIES = 8;

export function connectPostgres(url: string): Kysely<Tables> {
  // Ids, counts and times all fit a double, and SQLite gives them as numbers.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({ connectionString: url, types, connectionTimeoutMillis: 10_000 });
  // The pool replaces a connection that the server closed, and the query that was using it fails by itself.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  // A search's many conditions look costly enough to compile, which takes longer than running them.
  const onCreateConnection = async (connection: DatabaseConnection): Promise<void> => {
    await connection.executeQuery(CompiledQuery.raw('set jit = off'));
  };
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool, onCreateConnection }) });
}

export async function openPostgres(url: string): Promise<Engine> {
  const db = connectPostgres(url);
  try {
    await migrate(db, 'postgres');
  } catch (cause) {
    await db.destroy();
    if (cause instanceof Problem) throw cause;
    const { en, zh } = messageOf(cause);
    throw new Problem(
      'unavailable',
      { en: `Cannot open the database: ${en}.`, zh: `无法打开数据库：${zh}。` },
      { cause },
    );
  }
  return {
    async run(call) {
      for (let tries = 1; ; tries++) {
        try {
          return await execute(db, 'postgres', call);
        } catch (error) {
          const contended = error instanceof pg.DatabaseError && CONTENTION.has(error.code ?? '');
          if (!contended || tries === MAX_TRIES) throw error;
        }
      }
    },
    close: () => db.destroy(),
  };
}
