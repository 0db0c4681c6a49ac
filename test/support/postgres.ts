import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { freePort } from './ports.ts';
import { needProgram } from './programs.ts';

const DEBIAN_HOME = '/usr/lib/postgresql';

export function needPostgres() {
  const versions = existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME) : [];
  return needProgram(
    ['initdb'],
    versions.map((version) => join(DEBIAN_HOME, version, 'bin')),
  );
}

async function run(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

/** A server of our own on loopback. */
export async function startPostgres(initdb: string) {
  // PostgreSQL refuses to run as root; 65534 is `nobody`.
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  const folder = mkdtempSync(join(tmpdir(), 'caifeng-postgres-'));
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, stdio: 'ignore' } as const;
  execFileSync(
    initdb,
    ['-D', folder, '-U', 'caifeng', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
    options,
  );
  const port = await freePort();
  const urlOf = (name: string) => `postgres://caifeng@127.0.0.1:${port}/${name}`;
  const args = ['-D', folder, '-p', String(port), '-h', '127.0.0.1', '-k', '', '-F', '-N', '200'];
  let server: ReturnType<typeof spawn>;
  let databases = 0;

  async function start() {
    server = spawn(join(dirname(initdb), 'postgres'), args, options);
    for (let tries = 1; ; tries++) {
      try {
        return await run(urlOf('postgres'), 'select 1');
      } catch (error) {
        if (tries === 600) throw error;
        await sleep(50);
      }
    }
  }
  async function stop() {
    if (server.exitCode === null && server.kill('SIGINT')) await once(server, 'exit');
  }

  await start();
  return {
    pid: () => server.pid!,
    sizeOf: async (url: string) =>
      Number((await run(url, 'select pg_database_size(current_database()) as bytes'))[0].bytes),
    start,
    stop,
    /** The URL of a new, empty database. */
    async createDatabase() {
      const name = `test_${++databases}`;
      await run(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    async close() {
      await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
