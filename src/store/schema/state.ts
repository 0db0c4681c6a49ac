import type { Ddl } from './ddl.ts';

export interface StateTables {
  /** Named values, such as settings made in the app. A row with no value only counts changes to other tables. */
  state: { name: string; version: number; value: string | null };
}

export const stateSchema: Ddl = () => [
  'create table state (name text primary key, version bigint not null, value text)',
];
