import { join } from 'node:path';
import * as fc from 'fast-check';
import type { Kysely } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../test/support/folder.ts';
import { needPostgres, startPostgres } from '../../../test/support/postgres.ts';
import { anyMasks, anyQuery, anyText, anyTyping } from '../../../test/support/queries.ts';
import { prepareDocument } from '../../crawl/prepare.ts';
import { type DocumentContent, SENTIMENTS } from '../../domain/document.ts';
import { Problem } from '../../domain/problem.ts';
import { type Hit, ORDERS, type Selection } from '../../domain/selection.ts';
import { pagesOf } from '../../exchange/export.ts';
import { compileQuery } from '../../query/compile.ts';
import { matches } from '../../query/match.ts';
import { subjectOf } from '../../query/subject.ts';
import { saveDocuments } from '../documents/save.ts';
import { prepareDatabase } from '../engine/postgres.ts';
import type { Dialect, Session } from '../engine/session.ts';
import { connectSqlite } from '../engine/sqlite.ts';
import { migrate } from '../schema/migrate.ts';
import type { Tables } from '../schema/tables.ts';
import { sources } from '../sources/operations.ts';
import { type ListOptions, search } from './operations.ts';

const initdb = needPostgres();
const maybe = <T>(...values: T[]) => fc.constantFrom(undefined, ...values);

async function connect(dialect: Dialect): Promise<Kysely<Tables>> {
  if (dialect === 'sqlite') return connectSqlite(join(tempFolder(), 'test.db'));
  const server = await startPostgres(initdb!);
  onTestFinished(() => server.close());
  return prepareDatabase(await server.createDatabase());
}

/** A session, so that the test can set what the analysis would. */
async function sessionWith(dialect: Dialect, contents: DocumentContent[]) {
  const db = await connect(dialect);
  onTestFinished(() => db.destroy());
  await migrate(db, dialect);
  const session: Session = { db, dialect, emit() {} };
  const groups = [{ group: '央媒', tier: 1 }, { group: 'Wire' }];
  await sources.add.run(
    session,
    groups.map((source, index) => ({ ...source, key: `${index}`, url: `http://${index}.test/` })),
  );
  const arrivals = contents.map((content, index) => ({
    document: prepareDocument(`${index}`, content, 'Asia/Shanghai'),
    sourceId: index % 3 || undefined,
    fetchedAt: Date.UTC(2024, 2, 5, index % 48),
  }));
  return { session, ids: (await saveDocuments(session, arrivals)).map(({ id }) => id) };
}

const storable = anyText.map((text) => text.replaceAll('\0', ''));
const anyContent = fc.record<DocumentContent>({
  kind: fc.constantFrom('article', 'post'),
  title: fc.option(
    storable.map((text) => [...text].slice(0, 8).join('')),
    { nil: undefined },
  ),
  text: storable,
  site: maybe('a.cn', 'news.a.cn', 'sina.cn', 'cn'),
  lang: maybe('zh', 'zh-TW', 'en'),
  author: maybe('Li Lei', '韩梅梅'),
  source: maybe('新华社', 'AP'),
  published: maybe('2024-03-04', '2024-03-05', '2024-03-06', '2024-03-05T00:30:00Z', '2024-03-04T23:59:00+08:00'),
});

async function analysedSession(dialect: Dialect) {
  const { session, ids } = await sessionWith(dialect, await fc.sample(anyContent, 150));
  for (const id of ids.filter((id) => id % 5)) {
    const topic = id % 2 ? { category: 'tech', subcategory: 'ai' } : { category: 'auto' };
    const analysis = { ...topic, sentiment: SENTIMENTS[id % 3], story: id % 4, reprint_of: id % 7 ? null : 1 };
    const keywords = JSON.stringify(id % 2 ? ['ferry', '渡轮'] : ['ferryman']);
    await session.db
      .updateTable('documents')
      .set({ ...analysis, keywords })
      .where('id', '=', id)
      .execute();
    if (id % 6 === 0) await session.db.insertInto('tags').values({ document_id: id, tag: 'URGENT' }).execute();
  }
  const subjects = (await search.facts.run(session, ids)).map((facts) => subjectOf(facts));
  return { session, subjects };
}

async function listed(session: Session, selection: Selection, options: ListOptions = {}) {
  const ids: number[] = [];
  for await (const page of pagesOf((cursor) => search.scan.run(session, selection, { ...options, cursor }))) {
    ids.push(...page.map(({ id }) => id));
  }
  return ids;
}

const ascending = (ids: number[]) => ids.toSorted((a, b) => a - b);
const timezone = fc.constantFrom('Asia/Shanghai', 'America/Los_Angeles', 'Asia/Kathmandu');
const numRuns = Number(process.env.TEST_RUNS ?? 100);

describe.each<Dialect>(initdb ? ['sqlite', 'postgres'] : ['sqlite'])('on %s', (dialect) => {
  test('stored search agrees with the matcher, and lists, counts, charts and exports with each other', async () => {
    const { session, subjects } = await analysedSession(dialect);
    const selections = fc.record({ query: anyQuery, masks: anyMasks, timezone });
    let informative = 0;
    await fc.assert(
      fc.property(selections, async (selection) => {
        const query = compileQuery(selection.query, selection.masks);
        const clock = { timezone: selection.timezone, now: Date.now() };
        const expected = subjects.filter((subject) => matches(query, subject, clock)).map(({ facts }) => facts.id);
        expect(await listed(session, selection)).toEqual(expected);
        expect(await search.count.run(session, selection)).toBe(expected.length);
        if (expected.length && expected.length < subjects.length) informative++;
      }),
      { numRuns },
    );
    expect(informative).toBeGreaterThan(numRuns / 3);

    const idsWith = (filter: Partial<Selection>) => listed(session, { ...filter, timezone: 'UTC' });
    const analysed = subjects.map(({ facts }) => facts.id).filter((id) => id % 5);
    expect(await idsWith({ keyword: ['ferry', '渡'] })).toEqual(analysed.filter((id) => id % 2));
    expect(await idsWith({ tag: ['URGENT'] })).toEqual(analysed.filter((id) => id % 6 === 0));

    const filters = fc.record({
      reprints: maybe(false),
      site: maybe(['a.cn', 'cn']),
      from: maybe(Date.UTC(2024, 2, 5)),
    });
    await fc.assert(
      fc.property(selections, filters, fc.constantFrom(...ORDERS), async (asked, filter, order) => {
        const selection = { ...asked, ...filter };
        const exported = await listed(session, selection);
        expect(ascending(await listed(session, selection, { order, limit: 23 }))).toEqual(exported);
        const hits: Hit[] = [];
        const foldedPage = (cursor?: string) => search.list.run(session, selection, { order, fold: true, cursor });
        for await (const page of pagesOf(foldedPage)) hits.push(...page);
        const textOf = (id: number) => subjects.find(({ facts }) => facts.id === id)?.facts.reprintOf ?? id;
        const firstCopies = exported.filter((id) => id === exported.find((other) => textOf(other) === textOf(id)));
        expect(ascending(hits.map(({ document }) => document.id))).toEqual(firstCopies);
        expect(hits.reduce((sum, { folded }) => sum + 1 + folded!, 0)).toBe(exported.length);
        const [days] = await search.tally.run(session, selection, [['day']]);
        expect(days!.total).toBe(exported.length);
        expect(await listed(session, { ...selection, dated: 'none' })).toHaveLength(days!.undated);
        for (const {
          values: [day],
          count,
        } of days!.rows) {
          const next = new Date(Date.parse(`${day}`) + 86_400_000).toISOString().slice(0, 10);
          const query = `(${selection.query}) after:${day} before:${next}`;
          expect(await listed(session, { ...selection, query, dated: 'day' })).toHaveLength(count);
        }
      }),
      { numRuns: numRuns / 5 },
    );

    await fc.assert(
      fc.property(anyTyping, async (query) => {
        const outcome = await search.count.run(session, { query, timezone: 'UTC' }).catch((error) => error);
        expect(outcome).toSatisfy((value) => typeof value === 'number' || value instanceof Problem);
      }),
      { numRuns },
    );

    const texts = subjects.map(({ facts }) => facts).filter(({ text }) => /\p{sc=Han}/u.test(text));
    await fc.assert(
      fc.property(fc.constantFrom(...texts), fc.nat(20), fc.nat(12), async ({ id, text }, start, length) => {
        const run = [...text].slice(start, start + length).join('');
        fc.pre(/\p{sc=Han}/u.test(run));
        expect(await listed(session, { query: `"${run.replaceAll('"', '”')}"`, timezone: 'UTC' })).toContain(id);
      }),
      { numRuns },
    );
  });

  test('pages through more documents than a window or a block holds, in every order', async () => {
    const contents = Array.from(
      { length: 4500 },
      (_, index): DocumentContent => ({
        kind: 'post',
        title: index % 12 ? '' : 'WHO',
        text: index % 6 ? 'who' : 'WHO',
        published: new Date(Date.UTC(2024, 0, 1 + ((index * 7) % 10))).toISOString(),
      }),
    );
    const { session, ids } = await sessionWith(dialect, contents);
    const expected = ids.filter((_, index) => index % 6 === 0);
    const oldest = expected.toSorted((a, b) => contents[a - 1]!.published!.localeCompare(contents[b - 1]!.published!));
    const selection = { query: '=WHO', timezone: 'UTC' };
    expect(await listed(session, selection)).toEqual(expected);
    expect(await listed(session, selection, { order: 'oldest' })).toEqual(oldest);
    expect(await listed(session, selection, { order: 'newest' })).toEqual(oldest.toReversed());
    expect(ascending(await listed(session, selection, { order: 'relevance', limit: 150 }))).toEqual(expected);
  });
});
