import type { StoreEvent } from '../domain/event.ts';
import type { Settings } from '../domain/settings.ts';
import { explainOutage } from './engine/outage.ts';
import type { Operation } from './engine/session.ts';
import type { operations } from './operations.ts';

type Methods<Group> = {
  [Name in keyof Group]: Group[Name] extends Operation<infer Args, infer Result>
    ? (...args: Args) => Promise<Result>
    : never;
};

/** Every operation, as `store.group.name(...)`. */
export type Store = { [Group in keyof typeof operations]: Methods<(typeof operations)[Group]> } & {
  /** Hears of committed changes until the returned function is called. */
  subscribe(listener: (event: StoreEvent) => void): () => void;
  close(): Promise<void>;
};

export interface StoreOptions extends Pick<Settings, 'data' | 'database'> {
  /** The most threads that read the embedded store. One is enough where nobody searches. */
  readers?: number;
}

export async function openStore({ data, database, readers }: StoreOptions): Promise<Store> {
  const listeners = new Set<(event: StoreEvent) => void>();
  const announce = (event: StoreEvent): void => {
    for (const listener of listeners) listener(event);
  };
  const engine = database
    ? await (await import('./engine/postgres.ts')).openPostgres(database, announce)
    : await (await import('./engine/embedded.ts')).openEmbedded(data, readers);

  async function call(group: string, name: string, args: unknown[]): Promise<unknown> {
    const { result, events } = await engine.run({ group, name, args }).catch(explainOutage);
    for (const event of events) announce(event);
    return result;
  }

  const own: Record<string, unknown> = {
    subscribe(listener: (event: StoreEvent) => void) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    close: engine.close,
  };
  // The operations' code is loaded only where it runs, so here they are known by name alone.
  const methodsOf = (group: string): object =>
    new Proxy(
      {},
      {
        get:
          (_, name: string) =>
          (...args: unknown[]) =>
            call(group, name, args),
      },
    );
  return new Proxy(own, {
    // `await` asks every value for `then`.
    get: (_, group) => (typeof group === 'symbol' || group === 'then' ? undefined : (own[group] ?? methodsOf(group))),
  }) as Store;
}
