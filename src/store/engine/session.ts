import type { Kysely } from 'kysely';
import type { StoreEvent } from '../../domain/event.ts';
import type { Tables } from '../schema/tables.ts';

export type Dialect = 'sqlite' | 'postgres';

/** What an operation works with. For a write, `db` is inside the operation's one transaction. */
export interface Session {
  db: Kysely<Tables>;
  dialect: Dialect;
  /** Announces a change, once the transaction has committed. */
  emit(event: StoreEvent): void;
}

export interface Operation<Args extends unknown[] = never[], Result = unknown> {
  writes: boolean;
  run(session: Session, ...args: Args): Promise<Result>;
}

type Run<Args extends unknown[], Result> = Operation<Args, Result>['run'];

/** Arguments and results cross threads, so they must be plain data. */
export function read<Args extends unknown[], Result>(run: Run<Args, Result>): Operation<Args, Result> {
  return { writes: false, run };
}

/** One transaction. PostgreSQL may run it again after a deadlock, so it must have no effect outside the session. */
export function write<Args extends unknown[], Result>(run: Run<Args, Result>): Operation<Args, Result> {
  return { writes: true, run };
}
