import type { Generated } from 'kysely';
import type { WordStatus } from '../../domain/dictionary.ts';
import type { Ddl } from './ddl.ts';

export interface TopicTables {
  /** `learnt` is what the samples gave, and `refreshed` what the latest refresh made of that. */
  topics: {
    id: Generated<number>;
    key: string;
    settings: string;
    learnt: string | null;
    refreshed: string | null;
  };
  /** The domain dictionary. Words are folded. */
  words: { word: string; status: WordStatus; at: number; evidence: string | null };
}

export const topicSchema: Ddl = ({ id }) => [
  `create table topics (id ${id}, key text not null unique, settings text not null, learnt text, refreshed text)`,
  'create table words (word text primary key, status text not null, at bigint not null, evidence text)',
];
