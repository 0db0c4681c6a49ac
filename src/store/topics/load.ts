import type { Selectable } from 'kysely';
import { notFound } from '../../domain/problem.ts';
import { KEYWORD_THRESHOLD, type Learnt, type Topic, type TopicVector } from '../../domain/topic.ts';
import { fromJson } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import type { Tables } from '../schema/tables.ts';

export type TopicSettings = Pick<Topic, 'name' | 'keywords' | 'refresh'> & { threshold?: number | null };

export interface Refreshed {
  vector: TopicVector;
  documents: number;
  at: number;
}

function topicOf(row: Selectable<Tables['topics']>): Topic {
  const { threshold, ...settings }: TopicSettings = JSON.parse(row.settings);
  const learnt = fromJson<Learnt>(row.learnt);
  const refreshed = fromJson<Refreshed>(row.refreshed);
  return {
    id: row.id,
    ...settings,
    method: learnt ? 'vector' : 'keywords',
    threshold: threshold ?? learnt?.threshold ?? KEYWORD_THRESHOLD,
    samples: learnt?.samples ?? [],
    vector: refreshed?.vector ?? learnt?.anchor,
    refreshed: refreshed && { at: refreshed.at, documents: refreshed.documents },
  };
}

export async function loadTopics({ db }: Session): Promise<Topic[]> {
  return (await db.selectFrom('topics').selectAll().orderBy('id').execute()).map(topicOf);
}

export async function getTopic({ db }: Session, id: number): Promise<Topic> {
  const row = await db.selectFrom('topics').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound({ en: `topic: ${id}`, zh: `主题：${id}` });
  return topicOf(row);
}
