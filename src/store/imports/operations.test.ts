import { expect, test } from 'vitest';
import { describeStores } from '../../../test/support/store.ts';
import { inPieces } from '../../../test/support/streams.ts';
import { type Row, scanRows } from '../../exchange/read/rows.ts';
import { prepareRows } from '../../pipeline/work/prepare-rows.ts';
import type { Store } from '../index.ts';

async function batchOf(csv: string) {
  const rows = prepareRows((await Array.fromAsync(scanRows(() => inPieces(csv)))) as Row[], 'UTC');
  return { kind: 'rows' as const, after: 0, through: 99, bytesRead: 0, rows, outcomes: [] };
}

async function importRows(store: Store, csv: string) {
  const id = await store.imports.begin('rows.csv');
  await store.imports.commit(id, await batchOf(csv));
  return { ...(await store.imports.report(id)), notes: await store.imports.notes(id, { limit: 10 }) };
}

describeStores('imports', (open) => {
  test('merge only rows that say the same, whatever ids and addresses they share', async () => {
    const store = await open();
    const first = 'id,text,url\n1,one,https://a.example/\n2,two,https://a.example/\n1,one,https://a.example/\n3,one,';
    expect(await importRows(store, first)).toMatchObject({
      stored: 3,
      notes: [{ number: 4, fate: 'merged', into: 1 }],
    });
    expect(await importRows(store, first)).toMatchObject({ stored: 0, merged: 4 });
    expect(await importRows(store, 'id,text,url\n1,other,https://a.example/\n2,more,')).toMatchObject({ stored: 2 });
    expect(await importRows(store, 'text,user\n好,甲\n好,乙')).toMatchObject({ stored: 2 });
    expect(await importRows(store, 'id,text,rating\n3,one,5')).toMatchObject({ merged: 1 });
    expect(await store.documents.get(3)).toMatchObject({ imported: true, externalId: '3', extra: { rating: '5' } });
    expect(await store.documents.get(1)).toMatchObject({ text: 'one' });
  });

  test('join a crawled article that they repeat, and leave it a crawled one', async () => {
    const store = await open();
    const csv = 'id,text,url\nA7,one,https://a.example/1';
    await store.documents.save([{ document: (await batchOf(csv)).rows[0]!.document, fetchedAt: 1 }]);
    expect(await importRows(store, csv)).toMatchObject({ stored: 0, merged: 1 });
    expect(await store.documents.get(1)).toMatchObject({ externalId: 'A7' });
    expect(await store.documents.get(1)).not.toHaveProperty('imported');
  });

  test('count a batch once, and none after their job is cancelled', async () => {
    const store = await open();
    const importId = await store.imports.begin('rows.csv');
    await store.uploads.start({ importId, options: {} }, 10);
    const batch = await batchOf('text\none');
    expect(await Promise.all([1, 2].map(() => store.imports.commit(importId, batch)))).toContain(false);
    await store.jobs.cancel((await store.uploads.get(importId)).jobId);
    expect(await store.imports.commit(importId, { ...(await batchOf('text\ntwo')), after: 99 })).toBe(false);
    expect(await store.uploads.get(importId)).toMatchObject({ status: 'cancelled', stored: 1, merged: 0 });
  });
});
