import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { STORE_FILE } from '../src/store/engine/embedded.ts';
import { FORMAT } from '../src/store/schema/migrate.ts';
import { tempFolder } from './support/folder.ts';
import { contentOf, fixtureOf, mustRun } from './support/store-fixture.ts';

function schemaOf(data: string) {
  const db = new Database(join(data, STORE_FILE));
  const parts = db.prepare(`select part.type, part.name, field.name as field from sqlite_master as part
    left join pragma_table_info(part.name) as field where part.name not like 'sqlite%' order by 1, 2, 3`);
  const rows = parts.all();
  db.close();
  return rows;
}

test.for(Array.from({ length: FORMAT }, (_, i) => i + 1))(
  'a store of format %i opens whole, and works',
  async (format) => {
    const [data, fresh, { store, content }] = [tempFolder(), tempFolder(), fixtureOf(format)];
    writeFileSync(join(data, STORE_FILE), gunzipSync(readFileSync(store)));
    for (const folder of [data, fresh]) await mustRun(folder, 'user', 'list');
    const remedy = 'Add a migration or, if this format is unreleased, run `node tools/fixtures/store.ts`';
    expect(schemaOf(data), remedy).toEqual(schemaOf(fresh));

    const written = JSON.parse(readFileSync(content, 'utf8'));
    expect(written).toMatchObject({ documents: { length: 7 }, sources: { length: 1 }, alerts: { length: 1 } });
    expect(await contentOf(data)).toMatchObject(written);

    const rows = join(fresh, 'rows.jsonl');
    writeFileSync(rows, JSON.stringify({ title: '望川新建一座公园' }));
    await mustRun(data, 'import', rows);
    expect(await mustRun(data, 'search', '望川', '--count')).toBe('3\n');
    expect(await mustRun(data, 'search', '--monitor', '望川', '--count')).toBe('3\n');
  },
);
