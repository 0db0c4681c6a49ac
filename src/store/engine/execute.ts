import type { Kysely } from 'kysely';
import type { StoreEvent } from '../../domain/event.ts';
import { operations } from '../operations.ts';
import type { Tables } from '../schema/tables.ts';
import type { Call, Outcome } from './engine.ts';
import type { Dialect, Operation } from './session.ts';

const groups: Record<string, Record<string, Operation>> = operations;

/** The operations that write, as `group.name`. */
export function writingOperations(): string[] {
  return Object.entries(groups).flatMap(([group, members]) =>
    Object.entries(members).flatMap(([name, { writes }]) => (writes ? [`${group}.${name}`] : [])),
  );
}

export async function execute(root: Kysely<Tables>, dialect: Dialect, { group, name, args }: Call): Promise<Outcome> {
  const operation = groups[group]?.[name];
  if (!operation) throw new Error(`The store has no operation ${group}.${name}`);
  const events: StoreEvent[] = [];
  const run = (db: Kysely<Tables>): Promise<unknown> =>
    operation.run({ db, dialect, emit: (event) => events.push(event) }, ...(args as never[]));
  return { result: await (operation.writes ? root.transaction().execute(run) : run(root)), events };
}
