import type { Generated } from 'kysely';
import type { ModelTask, StoredModel } from '../../domain/model.ts';
import type { Ddl } from './ddl.ts';

export interface LabelTables {
  /** Users' own categories and subcategories, and their names and seeds for the others. */
  categories: { id: Generated<number>; code: string; parent: string | null; name: string; seeds: string; own: number };
  models: {
    id: Generated<number>;
    task: ModelTask;
    origin: StoredModel['origin'];
    name: string | null;
    base_id: number | null;
    active: number;
    facts: string;
    created_at: number;
    file: Uint8Array;
  };
}

export const labelSchema: Ddl = ({ id, bytes }) => [
  `create table categories (
    id ${id}, code text not null unique, parent text, name text not null, seeds text not null, own integer not null)`,
  `create table models (
    id ${id}, task text not null, origin text not null, name text, base_id bigint references models on delete cascade,
    active integer not null, facts text not null, created_at bigint not null, file ${bytes} not null)`,
  'create index corrections_field on corrections (field, corrected_at)',
];
