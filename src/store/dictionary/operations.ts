import { sql } from 'kysely';
import {
  DICTIONARY_STATE,
  type DictionaryWord,
  type Discovery,
  MAX_WORDS,
  type WordStatus,
} from '../../domain/dictionary.ts';
import { Problem } from '../../domain/problem.ts';
import { isFrozen } from '../analysis/frozen.ts';
import { inChunks } from '../engine/bulk.ts';
import { fromJson } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';
import { putState } from '../state/state.ts';

/** One round adds no more than this, and none once so many have been found. */
const FOUND_PER_ROUND = 100;
const MAX_FOUND = 20_000;

export interface WordFilter {
  status?: WordStatus;
  /** Folded. */
  containing?: string;
  offset?: number;
  limit?: number;
}

async function countWords({ db }: Session): Promise<Record<WordStatus, number>> {
  const { rows } = await sql<{ status: WordStatus; count: number }>`
    select status, count(*) as count from words group by status`.execute(db);
  return { found: 0, added: 0, rejected: 0, ...Object.fromEntries(rows.map(({ status, count }) => [status, count])) };
}

/** Newest first. */
async function list({ db }: Session, filter: WordFilter = {}): Promise<DictionaryWord[]> {
  const { status, containing, offset = 0, limit = 2 * MAX_WORDS } = filter;
  let query = db.selectFrom('words').selectAll().orderBy('at', 'desc').orderBy('word').limit(limit).offset(offset);
  if (status) query = query.where('status', '=', status);
  if (containing) query = query.where(sql<boolean>`replace(word, ${containing}, '') <> word`);
  return (await query.execute()).map(({ evidence, ...row }) => ({ ...fromJson<Discovery>(evidence), ...row }));
}

/** A user's decision on some folded words. */
async function decide(session: Session, words: string[], status: 'added' | 'rejected'): Promise<void> {
  if (await isFrozen(session)) {
    throw new Problem('conflict', {
      en: 'Analysis is frozen, so the dictionary cannot change.',
      zh: '分析已冻结，不能修改词典。',
    });
  }
  const at = Date.now();
  await inChunks([...new Set(words)], (chunk) =>
    session.db
      .insertInto('words')
      .values(chunk.map((word) => ({ word, status, at })))
      .onConflict((conflict) => conflict.column('word').doUpdateSet({ status, at }).where('words.status', '!=', status))
      .execute(),
  );
  if ((await countWords(session))[status] > MAX_WORDS) {
    throw new Problem('too-large', {
      en: `The dictionary holds ${MAX_WORDS} words at most, so nothing was changed.`,
      zh: `词典最多容纳 ${MAX_WORDS} 个词，因此未作改动。`,
    });
  }
  await putState(session, DICTIONARY_STATE);
}

/** Adds those that no one has decided on, and returns them. */
async function addFound(session: Session, discoveries: Discovery[]): Promise<Discovery[]> {
  if ((await isFrozen(session)) || (await countWords(session)).found >= MAX_FOUND) return [];
  const added: Discovery[] = [];
  const at = Date.now();
  for (const discovery of discoveries) {
    const row = await session.db
      .insertInto('words')
      .values({ word: discovery.word, status: 'found', at, evidence: JSON.stringify(discovery) })
      .onConflict((conflict) => conflict.doNothing())
      .returning('word')
      .executeTakeFirst();
    if (row && added.push(discovery) === FOUND_PER_ROUND) break;
  }
  if (added.length) await putState(session, DICTIONARY_STATE);
  return added;
}

export const dictionary = {
  list: read(list),
  counts: read(countWords),
  decide: write(decide),
  addFound: write(addFound),

  /** The words that segmentation keeps whole. */
  inUse: read(async ({ db }): Promise<string[]> => {
    const rows = await db.selectFrom('words').select('word').where('status', '!=', 'rejected').execute();
    return rows.map(({ word }) => word);
  }),
};
