/** Each may do all that those before it may. */
export const USER_ROLES = ['viewer', 'analyst', 'admin'] as const;
export type UserRole = (typeof USER_ROLES)[number];

export function hasRole(role: UserRole, least: UserRole): boolean {
  return USER_ROLES.indexOf(role) >= USER_ROLES.indexOf(least);
}

export const PASSWORD_LENGTH = { min: 8, max: 256 } as const;
export const MAX_USER_NAME_LENGTH = 64;
export const MAX_TOKEN_DAYS = 3650;

/** Names that differ only in case or width are one name. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').trim().toLowerCase();
}

export interface User {
  id: number;
  name: string;
  role: UserRole;
  createdAt: number;
  signedInAt?: number;
}

/** A browser's session, or a program's API token. */
export type CredentialKind = 'session' | 'token';

/** What is known of a session or token. Its secret is not kept. */
export interface Credential {
  id: number;
  kind: CredentialKind;
  userId: number;
  userName: string;
  /** What a token is for, or a session's browser. */
  name: string;
  /** What it may do now: its user's role, or a lesser one that it was limited to. */
  role: UserRole;
  createdAt: number;
  usedAt?: number;
  expiresAt?: number;
}
