import { fileURLToPath } from 'node:url';
import { jsonLines, runCli } from './cli.ts';

/** A gzipped store, and what the version that wrote it read from it. */
export function fixtureOf(format: number) {
  const base = fileURLToPath(new URL(`../fixtures/store-format-${format}`, import.meta.url));
  return { store: `${base}.db.gz`, content: `${base}.jsonl` };
}

export async function mustRun(data: string, ...args: string[]) {
  const { code, stdout, stderr } = await runCli([...args, '--data', data, '--timezone', 'UTC']);
  if (code !== 0) throw new Error(`${args.join(' ')} exited with ${code}: ${stderr}`);
  return stdout;
}

/** What a user can read from a store, less what changes with the clock. */
export async function contentOf(data: string) {
  const read = async (...args: string[]) => jsonLines(await mustRun(data, ...args));
  return {
    documents: await read('export'),
    sources: (await read('source', 'list', '--json')).map(({ id, url, kind, documents }) => ({
      id,
      url,
      kind,
      documents,
    })),
    monitors: (await read('monitor', 'list', '--json')).map(({ id, name, query, matches }) => ({
      id,
      name,
      query,
      matches,
    })),
    alerts: await read('alerts', '--json'),
    users: await mustRun(data, 'user', 'list'),
  };
}
