import type { Generated } from 'kysely';
import type { ServiceKind } from '../../domain/service.ts';
import type { Ddl } from './ddl.ts';

export interface ServiceTables {
  services: { id: Generated<number>; kind: ServiceKind; settings: string; secret: string | null };
  /** By kind and not by service, so that deleting an account and adding it again forgets nothing. */
  spending: { kind: ServiceKind; month: string; microdollars: number };
}

export const serviceSchema: Ddl = ({ id }) => [
  `create table services (id ${id}, kind text not null, settings text not null, secret text)`,
  `create table spending (
    kind text not null, month text not null, microdollars bigint not null, primary key (kind, month))`,
];
