import type { Generated } from 'kysely';
import type { Ddl } from './ddl.ts';

export interface StoryTables {
  /** Every story that there has been. `merged_into` names one that stands; `curated` says that a user has shaped it. */
  stories: { id: number; merged_into: number | null; curated: Generated<number> };
  /** The stories that can still take documents. */
  centroids: { story: number; touched: number; facts: string; vector: Uint8Array };
  /** What the classify stage hands to the cluster stage. */
  profiles: { document_id: number; facts: string; vector: Uint8Array; print: Uint8Array | null };
  /** What is kept of that. `counts` are those of the document's keywords; `pinned` says that a user has moved it. */
  placements: {
    document_id: number;
    digest: number;
    counts: string;
    pinned: Generated<number>;
    doubtful: number;
    print: Uint8Array | null;
  };
  /** Document frequencies: the latest snapshot, and each batch's delta since. The clock is their version. */
  frequencies: { clock: number; whole: number; data: Uint8Array };
}

export const storySchema: Ddl = ({ sharedId, bytes }) => [
  `create table stories (id ${sharedId}, merged_into bigint, curated integer not null default 0)`,
  'create index stories_merged on stories (merged_into) where merged_into is not null',
  'create index stories_curated on stories (id) where curated = 1',
  `create table centroids (story ${sharedId}, touched bigint not null, facts text not null, vector ${bytes} not null)`,
  'create index centroids_touched on centroids (touched)',
  `create table profiles (
    document_id ${sharedId} references documents on delete cascade,
    facts text not null, vector ${bytes} not null, print ${bytes})`,
  `create table placements (
    document_id ${sharedId} references documents on delete cascade,
    digest integer not null, counts text not null, pinned integer not null default 0,
    doubtful integer not null, print ${bytes})`,
  `create table frequencies (clock ${sharedId}, whole integer not null, data ${bytes} not null)`,
  'create index documents_story on documents (story, time) where story is not null',
];
