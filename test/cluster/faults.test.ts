import { connect } from 'amqplib';
import pg from 'pg';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { addSources } from '../../src/crawl/sources.ts';
import { LANES } from '../../src/queue/rabbit/link.ts';
import { freshCaifeng } from '../support/caifeng.ts';
import { startNewsSite } from '../support/news-site.ts';
import { needPostgres, startPostgres } from '../support/postgres.ts';
import { needRabbit, startRabbit } from '../support/rabbit.ts';
import { testStore } from '../support/store.ts';

const ARTICLES = 150;
const [initdb, rabbitScript] = [needPostgres(), needRabbit()];

describe.skipIf(!initdb || !rabbitScript)('a cluster', { timeout: 240_000 }, () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let rabbit: Awaited<ReturnType<typeof startRabbit>>;
  beforeAll(async () => {
    [postgres, rabbit] = await Promise.all([startPostgres(initdb!), startRabbit(rabbitScript!)]);
    return () => Promise.all([postgres.close(), rabbit.close()]);
  });

  /** Starts processes together on an empty database, and gives them a site to collect. */
  async function startCluster(...commands: string[][]) {
    const database = await postgres.createDatabase();
    const caifeng = freshCaifeng({
      CAIFENG_DATABASE: database,
      CAIFENG_BROKER: rabbit.url,
      CAIFENG_DELAY: '30',
      CAIFENG_THREADS: '1',
    });
    const join = (args: string[]) => {
      const member = caifeng.spawn(...args);
      onTestFinished(() => void member.child.kill('SIGKILL'));
      return member;
    };
    const members = commands.map(join);
    const store = await testStore(database);
    const site = await startNewsSite(ARTICLES);
    await expect.poll(() => store.workers.list()).toHaveLength(members.length);

    async function sql(statement: string) {
      const client = new pg.Client(database);
      await client.connect();
      return (await client.query(statement).finally(() => client.end())).rows;
    }
    return {
      store,
      site,
      members,
      join,
      sql,
      collect: () => addSources(store, [{ url: site.list }]),
      reach: (requests: number) => expect.poll(() => site.requests.length, { interval: 5 }).toBeGreaterThan(requests),
      async expectWhole() {
        const analysed = () => sql('select count(*)::int as n from documents where analyzed_at is not null');
        await expect.poll(analysed, { timeout: 120_000, interval: 300 }).toEqual([{ n: ARTICLES }]);
        const documents = await caifeng.documents();
        expect(documents.map(({ title }) => title).sort()).toEqual(site.articles.map(({ title }) => title).sort());
        expect(documents.filter(({ story, sentiment }) => !story || !sentiment).map(({ id }) => id)).toEqual([]);
        expect(await store.tasks.deadLetters(1)).toEqual([]);
      },
    };
  }

  test('fetches each page once, keeps the delay, and drains on SIGTERM', async () => {
    const cluster = await startCluster(['start', '--port', '0'], ['worker'], ['worker', '--roles', 'fetch,extract']);
    await cluster.collect();
    await cluster.reach(60);
    cluster.members[1]!.child.kill('SIGTERM');
    expect((await cluster.members[1]!.exited).code).toBe(0);
    await cluster.expectWhole();
    const { requests } = cluster.site;
    expect(requests.filter(({ path }) => /\/\d+\.html$/.test(path))).toHaveLength(ARTICLES);
    expect(Math.min(...requests.slice(1).map(({ at }, i) => at - requests[i]!.at))).toBeGreaterThanOrEqual(30);
  });

  test('outlives kill -9 of its scheduler and of a worker', async () => {
    const cluster = await startCluster(['start', '--port', '0']);
    await cluster.collect();
    const worker = cluster.join(['worker']);
    await cluster.reach(40);
    cluster.members[0]!.child.kill('SIGKILL');
    await cluster.reach(90);
    worker.child.kill('SIGKILL');
    cluster.join(['worker']);
    await cluster.expectWhole();
    await expect
      .poll(async () => (await cluster.store.runs.history(1, 9)).at(-1))
      .toMatchObject({ finishedAt: expect.any(Number), tallies: { stored: ARTICLES } });
  });

  test('takes over from a frozen worker, which does no harm when it wakes', async () => {
    const cluster = await startCluster(['worker']);
    const { child } = cluster.members[0]!;
    await cluster.collect();
    await cluster.reach(40);
    child.kill('SIGSTOP');
    cluster.join(['worker']);
    await cluster.reach(100);
    child.kill('SIGCONT');
    await cluster.expectWhole();
    await expect.poll(() => cluster.store.workers.list()).toHaveLength(2);
  });

  test('outlives wiped queues, a killed broker and a restarted database', async () => {
    const cluster = await startCluster(['worker', '--roles', 'fetch']);
    await cluster.collect();
    await cluster.reach(1);
    const prefix = `caifeng.${await cluster.store.state.storeId()}`;
    async function wipe(how: 'purgeQueue' | 'deleteQueue') {
      const connection = await connect(rabbit.url);
      const channel = await connection.createChannel();
      for (const { queue, priority } of LANES) await channel[how](`${prefix}.${queue}${priority ? '.bulk' : ''}`);
      await connection.close();
    }
    await expect.poll(() => cluster.store.tasks.backlog()).toBeGreaterThan(0);
    await wipe('purgeQueue');
    cluster.join(['worker']);
    await cluster.reach(30);
    await wipe('deleteQueue');
    await cluster.reach(60);
    await rabbit.stop('SIGKILL');
    await rabbit.start();
    await cluster.reach(100);
    await postgres.stop();
    await postgres.start();
    await cluster.expectWhole();
  });

  test('sets aside a message that always fails, and one that is no task, while the rest go on', async () => {
    const cluster = await startCluster(['worker']);
    await cluster.sql(`alter table contents add constraint poison check (title not like '%第77座%')`);
    const prefix = `caifeng.${await cluster.store.state.storeId()}`;
    const connection = await connect(rabbit.url);
    onTestFinished(() => connection.close());
    const channel = await connection.createChannel();
    channel.sendToQueue(`${prefix}.extract`, Buffer.from('not an id'));
    await cluster.collect();

    await expect.poll(() => cluster.store.tasks.deadLetters(9)).toMatchObject([{ queue: 'extract', attempts: 4 }]);
    await expect.poll(() => cluster.store.search.count({ timezone: 'UTC' })).toBe(ARTICLES - 1);
    expect((await channel.checkQueue(`${prefix}.dead`)).messageCount).toBe(1);
    await cluster.sql('alter table contents drop constraint poison');
    await cluster.store.tasks.revive();
    await cluster.expectWhole();
  });
});
