import { deepEqual, ok } from 'node:assert/strict';
import { existsSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { withStore } from '../../../src/cli/with-store.ts';
import type { Settings } from '../../../src/domain/settings.ts';
import { STORE_FILE } from '../../../src/store/engine/embedded.ts';
import { jsonLines, runCli } from '../../../test/support/cli.ts';
import type { Site } from '../../../test/support/site.ts';
import { type Article, feedOf, pageOf, writeRows, writeWarc } from '../inputs.ts';
import type { Scenario } from './lives.ts';

const SUBJECT = '采风科技';
const CHANNELS = 3;
const SECRET = `whsec_${Buffer.alloc(32).toString('base64')}`;

/** Long enough for kills to fall between a message's arrival and its answer. */
const ANSWER_MS = 150;

export interface Bench {
  folder: string;
  site: Site;
  texts: Article[];
}

const freshData = ({ folder }: Bench): string => mkdtempSync(join(folder, 'data-'));

async function caifeng(...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await runCli(args);
  ok(code === 0, stderr);
  return stdout;
}

/** Without ids and labels, which depend on the order of arrival. */
async function documentsOf(...store: string[]): Promise<string[]> {
  const documents = jsonLines(await caifeng('export', ...store));
  ok(documents.length, 'No document was stored');
  deepEqual(
    documents.filter(({ analyzedAt, sentiment, story }) => !analyzedAt || !sentiment || !story),
    [],
  );
  return documents.map(({ url, title, text, published }) => JSON.stringify([url, title, text, published])).sort();
}

/** Serves articles that have just come out and name the subject, and gives the arguments that crawl them. */
function publish({ site }: Bench, name: string, texts: Article[]): string[] {
  const published = new Date().toISOString();
  const urls = texts.map((text, i) => {
    site.pages.set(`/${name}/${1000 + i}.html`, pageOf({ ...text, title: SUBJECT + text.title, published }));
    return site.url(`/${name}/${1000 + i}.html`);
  });
  site.pages.set(`/${name}.xml`, feedOf(urls));
  return ['crawl', site.url(`/${name}.xml`), '--allow-network', '127.0.0.1', '--delay', '10'];
}

export function crawling(bench: Bench): Scenario {
  const crawl = publish(bench, 'news', bench.texts.slice(0, 120));
  return async () => {
    const store = ['--data', freshData(bench)];
    return { args: [...crawl, ...store], outcome: () => documentsOf(...store) };
  };
}

function importArgs({ folder, texts }: Bench): string[] {
  return [
    'import',
    writeRows(join(folder, 'rows.jsonl'), texts.slice(40)),
    writeWarc(join(folder, 'pages.warc'), texts.slice(0, 40)),
  ];
}

export function importing(bench: Bench): Scenario {
  const args = importArgs(bench);
  return async () => {
    const store = ['--data', freshData(bench)];
    return { args: [...args, ...store], outcome: () => documentsOf(...store) };
  };
}

export function firstStart(bench: Bench): Scenario {
  return async () => {
    const data = freshData(bench);
    const file = join(data, STORE_FILE);
    return {
      args: ['source', 'add', bench.site.url('/'), '--data', data],
      progress: () => Number(existsSync(file)),
      async outcome() {
        const db = new Database(file);
        const queries = ['pragma integrity_check', 'select sql from sqlite_master', 'select url from sources'];
        const rows = queries.map((query) => db.prepare(query).all());
        db.close();
        return rows;
      },
    };
  };
}

export async function migrating(bench: Bench, createDatabase: () => Promise<string>): Promise<Scenario> {
  const source = ['--data', freshData(bench)];
  await caifeng(...importArgs(bench), ...source);
  const original = await caifeng('export', ...source);
  return async () => {
    const target = ['--database', await createDatabase()];
    return {
      args: ['migrate', ...source, ...target],
      // The kill came after the copy was whole.
      excuse: /already holds Caifeng data/,
      async outcome() {
        deepEqual(jsonLines(await caifeng('export', ...target)), jsonLines(original));
        return caifeng('search', '--count', '记者', ...target);
      },
    };
  };
}

export function delivering(bench: Bench): Scenario {
  const crawl = publish(bench, 'alerts', bench.texts.slice(0, 40));
  return async () => {
    const data = freshData(bench);
    const heard = Array.from({ length: CHANNELS }, () => new Set<number>());
    let messages = 0;
    const channels = await withStore({ data } as Settings, async (store) => {
      const flags: string[] = [];
      for (const [i, ids] of heard.entries()) {
        bench.site.pages.set(`/hook/${i}`, async ({ body }, response) => {
          messages++;
          await sleep(ANSWER_MS);
          // A message counts only if its sender lived to hear the answer.
          if (!response.destroyed) for (const { id } of JSON.parse(body).data.alerts) ids.add(id);
          return 'ok';
        });
        const { id } = await store.channels.add({ kind: 'webhook', url: bench.site.url(`/hook/${i}`), secret: SECRET });
        flags.push('--channel', String(id));
      }
      return flags;
    });
    await caifeng('monitor', 'add', SUBJECT, '--rules', 'match', ...channels, '--data', data);
    return {
      args: [...crawl, '--data', data],
      progress: () => messages,
      async outcome() {
        const alerts = jsonLines(await caifeng('alerts', '--json', '--limit', '1000', '--data', data));
        ok(alerts.length, 'No alert was raised');
        for (const ids of heard) deepEqual(ids, new Set(alerts.map(({ id }) => id)));
        return [alerts.map(({ document }) => document.url).sort(), await documentsOf('--data', data)];
      },
    };
  };
}
