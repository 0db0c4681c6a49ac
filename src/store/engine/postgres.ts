import { CompiledQuery, type DatabaseConnection, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { StoreEvent } from '../../domain/event.ts';
import { messageOf, Problem } from '../../domain/problem.ts';
import { migrate } from '../schema/migrate.ts';
import type { Tables } from '../schema/tables.ts';
import type { Engine } from './engine.ts';
import { execute } from './execute.ts';
import { relayEvents } from './postgres-events.ts';
import { StorableCompiler } from './postgres-text.ts';

/** deadlock_detected and serialization_failure: the transaction was rolled back, and will pass when run again. */
const CONTENTION = new Set(['40P01', '40001']);
const MAX_TRIES = 8;

const configOf = (url: string): pg.ClientConfig => ({
  connectionString: url,
  connectionTimeoutMillis: 10_000,
  keepAlive: true,
});

function connectPostgres(url: string): Kysely<Tables> {
  // Ids, counts and times all fit a double, and SQLite gives them as numbers.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({ ...configOf(url), types });
  // The pool replaces a connection that the server closed, and the query that was using it fails by itself.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  // A search's many conditions look costly enough to compile, which takes longer than running them.
  // A frozen process must not hold its locks for longer than its leases.
  const onCreateConnection = async (connection: DatabaseConnection): Promise<void> => {
    await connection.executeQuery(CompiledQuery.raw("set jit = off; set idle_in_transaction_session_timeout = '15s'"));
  };
  const dialect = new PostgresDialect({ pool, onCreateConnection });
  dialect.createQueryCompiler = () => new StorableCompiler();
  return new Kysely<Tables>({ dialect });
}

/** Connects, and brings the schema up to date. */
export async function prepareDatabase(url: string): Promise<Kysely<Tables>> {
  const db = connectPostgres(url);
  try {
    await migrate(db, 'postgres');
    return db;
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
}

export async function transferIsUnfinished(db: Kysely<Tables>): Promise<boolean> {
  return (await sql`select 1 where to_regclass('unfinished_transfer') is not null`.execute(db)).rows.length > 0;
}

/** `hear` is told of other processes' changes. */
export async function openPostgres(url: string, hear: (event: StoreEvent) => void): Promise<Engine> {
  const db = await prepareDatabase(url);
  if (await transferIsUnfinished(db)) {
    await db.destroy();
    throw new Problem('conflict', {
      en: 'This database holds an unfinished copy: run `caifeng migrate` again to finish it.',
      zh: '该数据库中的迁移尚未完成：请再次运行 `caifeng migrate`。',
    });
  }
  const relay = relayEvents(configOf(url), hear);
  return {
    async run(call) {
      for (let tries = 1; ; tries++) {
        try {
          const outcome = await execute(db, 'postgres', call);
          relay.send(outcome.events);
          return outcome;
        } catch (error) {
          const contended = error instanceof pg.DatabaseError && CONTENTION.has(error.code ?? '');
          if (!contended || tries === MAX_TRIES) throw error;
        }
      }
    },
    close: () => relay.close().then(() => db.destroy()),
  };
}
