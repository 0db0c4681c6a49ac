import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freshCaifeng } from '../support/caifeng.ts';
import { jsonLines } from '../support/cli.ts';
import { startNewsSite } from '../support/news-site.ts';
import { needPostgres, startPostgres } from '../support/postgres.ts';
import { testStore } from '../support/store.ts';

const initdb = needPostgres();

describe.skipIf(!initdb)('migrate', () => {
  test('copies a store whole, resumes after a kill, and collection goes on in the copy', async () => {
    const postgres = await startPostgres(initdb!);
    onTestFinished(postgres.close);
    const database = await postgres.createDatabase();
    const site = await startNewsSite(30);
    const caifeng = freshCaifeng();
    const onPostgres = (...args: string[]) => caifeng.run(...args, '--database', database);
    await caifeng.run('crawl', site.list);

    // A lock that lets it empty the tables but not fill this one holds the copy halfway.
    await testStore(database);
    const client = new pg.Client(database);
    await client.connect();
    await client.query(`create function hold() returns trigger language plpgsql
        as 'begin perform pg_advisory_xact_lock(1); return new; end';
      create trigger hold before insert on contents for each row execute function hold();
      select pg_advisory_lock(1)`);
    const first = caifeng.spawn('migrate', '--database', database);
    await expect.poll(async () => (await client.query('select from documents')).rowCount).toBe(30);
    first.child.kill('SIGKILL');
    await first.exited;
    await client.end();
    expect(await onPostgres('search', '启用')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('unfinished'),
    });

    expect(await onPostgres('migrate')).toMatchObject({ code: 0, stderr: expect.stringContaining('30 documents') });
    expect(jsonLines((await onPostgres('export')).stdout)).toEqual(await caifeng.documents());
    expect(await onPostgres('migrate')).toMatchObject({ code: 1, stderr: expect.stringContaining('already holds') });

    site.publish(2);
    expect((await onPostgres('crawl', site.list)).stderr).toContain(' 2 stored');
    expect((await onPostgres('search', '--count', '正式启用')).stdout).toBe('32\n');
  });
});
