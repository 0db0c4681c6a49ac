export const KEPT_THINGS = ['pages', 'images', 'documents'] as const;
export type KeptThing = (typeof KEPT_THINGS)[number];

/** How many days each is kept after it was fetched. One that is absent is kept for ever. */
export type Retention = Partial<Record<KeptThing, number>>;

export const MAX_RETENTION_DAYS = 36_500;

export interface DiskUse extends Record<KeptThing, { count: number; bytes: number }> {
  /** Of the whole database. The documents' share is all that the rest leave: it includes the index. */
  bytes: number;
  /** Freed, and used again before the database grows. Known on SQLite only. */
  reusableBytes?: number;
}

/** A document or a site that is not to be collected or imported again. */
export interface Erasure {
  id: number;
  kind: 'document' | 'site';
  /** The document's address or id, or the site's host name. */
  name: string;
  erasedAt: number;
}
