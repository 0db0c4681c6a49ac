import { nameKey } from '../../domain/account.ts';
import { Problem } from '../../domain/problem.ts';
import type { SourceOptions } from '../../domain/source.ts';
import {
  type Learnt,
  MAX_TOPIC_KEYWORDS,
  TOPICS_STATE,
  type Topic,
  type TopicChanges,
  type TopicVector,
} from '../../domain/topic.ts';
import { isFrozen } from '../analysis/frozen.ts';
import { fromJson, locked, toJson } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';
import { refill } from '../monitors/fill.ts';
import { loadMonitors } from '../monitors/load.ts';
import { announceWatches } from '../monitors/watches.ts';
import { putState } from '../state/state.ts';
import { getTopic, loadTopics, type Refreshed, type TopicSettings } from './load.ts';

const BLANK: TopicSettings = { name: '', keywords: [], refresh: true };

async function monitorsOf(session: Session, id: number): Promise<{ id: number; name: string }[]> {
  return (await loadMonitors(session)).filter(({ topic }) => topic === id);
}

async function checkName({ db }: Session, name: string, id = 0): Promise<void> {
  if (!name.trim()) throw new Problem('invalid', { en: 'A topic needs a name.', zh: '主题须有名称。' });
  const other = await db.selectFrom('topics').select('id').where('key', '=', nameKey(name)).executeTakeFirst();
  if (!other || other.id === id) return;
  const message = { en: `There is a topic named ${name} already.`, zh: `已有名为“${name}”的主题。` };
  throw new Problem('conflict', message, { details: { field: 'name' } });
}

function checkMethod({ keywords }: TopicSettings, hasSamples: boolean): void {
  if (keywords.length > MAX_TOPIC_KEYWORDS || keywords.some((keyword) => !/[\p{L}\p{N}]/u.test(keyword))) {
    throw new Problem('invalid', {
      en: `A topic takes up to ${MAX_TOPIC_KEYWORDS} keywords, each with a letter or a digit in it.`,
      zh: `一个主题最多有 ${MAX_TOPIC_KEYWORDS} 个关键词，每个都须含有文字或数字。`,
    });
  }
  if (hasSamples !== keywords.length > 0) return;
  throw new Problem('invalid', {
    en: 'A topic needs either keywords or sample pages, and not both.',
    zh: '主题须有关键词或样本网页，二者只能选一。',
  });
}

function merged(before: TopicSettings, changes: TopicChanges): TopicSettings {
  const { name = before.name, refresh = before.refresh, learnt } = changes;
  const keywords = changes.keywords ?? (learnt ? [] : before.keywords);
  // One method's threshold means nothing to the other.
  const { threshold = keywords.length > 0 === before.keywords.length > 0 ? before.threshold : null } = changes;
  return { name, keywords: [...new Set(keywords)], refresh, threshold };
}

async function add(session: Session, given: TopicChanges & { name: string }): Promise<Topic> {
  const settings = merged(BLANK, given);
  checkMethod(settings, !!given.learnt);
  await checkName(session, settings.name);
  const { id } = await session.db
    .insertInto('topics')
    .values({ key: nameKey(settings.name), settings: JSON.stringify(settings), learnt: toJson(given.learnt) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await putState(session, TOPICS_STATE);
  return getTopic(session, id);
}

/** Keywords take the place of samples, and samples that of keywords. Its monitors match their history again. */
async function update(session: Session, id: number, changes: TopicChanges): Promise<Topic> {
  const { db } = session;
  const before = await getTopic(session, id);
  const row = await locked(session, db.selectFrom('topics').selectAll().where('id', '=', id)).executeTakeFirstOrThrow();
  const settings = merged(JSON.parse(row.settings), changes);
  const kept = changes.keywords?.length ? null : row.learnt;
  const learnt = changes.learnt === undefined ? kept : toJson(changes.learnt);
  checkMethod(settings, !!learnt);
  await checkName(session, settings.name, id);
  const refreshed = learnt === row.learnt && settings.refresh ? row.refreshed : null;
  const changed = { key: nameKey(settings.name), settings: JSON.stringify(settings), learnt, refreshed };
  await db.updateTable('topics').set(changed).where('id', '=', id).execute();
  await putState(session, TOPICS_STATE);
  const after = await getTopic(session, id);
  const definitionOf = ({ keywords, vector, threshold }: Topic): string =>
    JSON.stringify([keywords, vector, threshold]);
  if (definitionOf(before) !== definitionOf(after))
    for (const monitor of await monitorsOf(session, id)) await refill(session, monitor.id);
  return after;
}

async function remove(session: Session, id: number): Promise<void> {
  await getTopic(session, id);
  const sources = await session.db.selectFrom('sources').select(['url', 'options']).execute();
  const [user] = [
    ...(await monitorsOf(session, id)).map(({ name }) => name),
    ...sources.flatMap(({ url, options }) => (fromJson<SourceOptions>(options)?.focus?.topic === id ? url : [])),
  ];
  if (user) {
    throw new Problem('conflict', {
      en: `${user} uses this topic: take it off there first.`,
      zh: `${user} 正在使用该主题，请先在那里取消。`,
    });
  }
  await session.db.deleteFrom('topics').where('id', '=', id).execute();
  await putState(session, TOPICS_STATE);
}

/** Does nothing if the topic has been given other samples since `anchor` was read. */
async function refresh(session: Session, id: number, anchor: TopicVector, refreshed: Refreshed): Promise<void> {
  const query = session.db.selectFrom('topics').select('learnt').where('id', '=', id);
  const learnt = fromJson<Learnt>((await locked(session, query).executeTakeFirst())?.learnt ?? null);
  if (toJson(learnt?.anchor) !== toJson(anchor) || (await isFrozen(session))) return;
  await session.db
    .updateTable('topics')
    .set({ refreshed: toJson(refreshed) })
    .where('id', '=', id)
    .execute();
  await putState(session, TOPICS_STATE);
  if ((await monitorsOf(session, id)).length) await announceWatches(session);
}

export const topics = {
  list: read(loadTopics),
  get: read(getTopic),
  add: write(add),
  update: write(update),
  remove: write(remove),
  refresh: write(refresh),

  /** The vector that a topic's samples gave. */
  anchor: read(async ({ db }, id: number): Promise<TopicVector | undefined> => {
    const row = await db.selectFrom('topics').select('learnt').where('id', '=', id).executeTakeFirst();
    return fromJson<Learnt>(row?.learnt ?? null)?.anchor;
  }),
};
