import type { Generated } from 'kysely';
import type { CredentialKind, UserRole } from '../../domain/account.ts';
import type { Ddl } from './ddl.ts';

export interface AccountTables {
  users: {
    id: Generated<number>;
    /** The name, whatever its case and width. */
    key: string;
    name: string;
    role: UserRole;
    password_hash: string;
    created_at: number;
    signed_in_at: number | null;
  };
  /** Sessions and API tokens, known by the digests of their secrets. */
  credentials: {
    id: Generated<number>;
    digest: string;
    kind: CredentialKind;
    user_id: number;
    name: string;
    max_role: UserRole | null;
    created_at: number;
    used_at: number | null;
    expires_at: number | null;
  };
  /** The links that may create the first admin: one for each start before there was one. */
  setup_links: { digest: string };
}

export const accountSchema: Ddl = ({ id }) => [
  `create table users (
    id ${id}, key text not null unique, name text not null, role text not null, password_hash text not null,
    created_at bigint not null, signed_in_at bigint)`,
  `create table credentials (
    id ${id}, digest text not null unique, kind text not null,
    user_id bigint not null references users on delete cascade, name text not null, max_role text,
    created_at bigint not null, used_at bigint, expires_at bigint)`,
  'create index credentials_user on credentials (user_id)',
  'create table setup_links (digest text primary key)',
];
