import type { StoreEvent } from '../../domain/event.ts';

export interface Call {
  group: string;
  name: string;
  args: unknown[];
}

export interface Outcome {
  result: unknown;
  events: StoreEvent[];
}

/** Runs operations somewhere: in SQLite's threads, or on a PostgreSQL server. */
export interface Engine {
  run(call: Call): Promise<Outcome>;
  close(): Promise<void>;
}
