import { parentPort, workerData } from 'node:worker_threads';
import { type PackedError, packError } from '../../domain/problem.ts';
import { migrate } from '../schema/migrate.ts';
import { bodiesOf } from './bodies.ts';
import type { Call, Outcome } from './engine.ts';
import { execute, writingOperations } from './execute.ts';
import { connectSqlite } from './sqlite.ts';

export type ThreadRequest = Call | 'open' | 'close';
export type ThreadReply = { outcome: Outcome } | { error: PackedError };

let db: ReturnType<typeof connectSqlite> | undefined;

async function answer(request: ThreadRequest): Promise<Outcome> {
  if (request === 'close') return { result: await db?.destroy(), events: [] };
  db ??= connectSqlite(workerData);
  if (request !== 'open') return execute(db, 'sqlite', request);
  await migrate(db, 'sqlite');
  return { result: writingOperations(), events: [] };
}

// One connection, so one request at a time, and replies in the order of the requests.
let previous = Promise.resolve();
parentPort?.on('message', (request: ThreadRequest) => {
  const reply = (message: ThreadReply): void =>
    parentPort?.postMessage(message, 'outcome' in message ? bodiesOf(message.outcome.result) : []);
  previous = previous
    .then(async () => reply({ outcome: await answer(request) }))
    .catch((error: unknown) => reply({ error: packError(error) }));
});
