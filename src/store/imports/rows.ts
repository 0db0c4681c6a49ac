import type { Analysis } from '../../domain/analysis.ts';
import type { ImportedLabels, ImportedRow, Outcome } from '../../domain/import.ts';
import { loadDocuments } from '../documents/load.ts';
import { saveDocuments } from '../documents/save.ts';
import { inChunks } from '../engine/bulk.ts';
import { fromJson, toJson } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import { ERASED } from '../retention/marks.ts';

/** The document that each fingerprint gave before. A row that has gained columns since adds them to it. */
async function metBefore({ db }: Session, rows: ImportedRow[]): Promise<Map<string, number>> {
  const found = await inChunks(
    rows.map((row) => row.fingerprint),
    (chunk) =>
      db
        .selectFrom('imported_rows')
        .select(['fingerprint', 'document_id', 'extra'])
        .where('fingerprint', 'in', chunk)
        .execute(),
  );
  const extras = new Map(rows.map((row) => [row.fingerprint, row.extra]));
  for (const { fingerprint, extra } of found) {
    const given = extras.get(fingerprint);
    const joined = given && JSON.stringify({ ...fromJson<object>(extra), ...given });
    if (joined && joined !== extra)
      await db.updateTable('imported_rows').set({ extra: joined }).where('fingerprint', '=', fingerprint).execute();
  }
  return new Map(found.map((row) => [row.fingerprint, row.document_id]));
}

/** Rows that were exported from this very store, whose documents are still as they were. */
async function ownExports(session: Session, rows: ImportedRow[]): Promise<[string, number][]> {
  const ids = rows.flatMap((row) => row.exported?.id ?? []);
  const stored = new Map((await loadDocuments(session, ids)).map((document) => [document.id, document]));
  return rows.flatMap(({ exported, fingerprint, document, fetchedAt }): [string, number][] => {
    const own = exported && stored.get(exported.id);
    const same = own && Date.parse(own.fetchedAt) === fetchedAt && own.text.trim() === document.text;
    return same && own.title?.trim() === document.title ? [[fingerprint, own.id]] : [];
  });
}

/** What holds each row's address already. A crawled document that no row has claimed is `free`. */
async function holdersOf(
  { db }: Session,
  rows: ImportedRow[],
): Promise<Map<string, { digest: string; free: boolean }>> {
  const found = await inChunks(
    rows.map((row) => row.document.key),
    (chunk) =>
      db
        .selectFrom('documents')
        .innerJoin('contents', 'contents.id', 'documents.id')
        .leftJoin('imported_rows', 'document_id', 'documents.id')
        .select(['key', 'digest', 'fingerprint'])
        .where('key', 'in', chunk)
        .execute(),
  );
  return new Map(found.map(({ key, digest, fingerprint }) => [key, { digest, free: fingerprint === null }]));
}

/** A row never replaces a document: one that differs from what its address holds is stored beside it. */
export async function saveRows(session: Session, rows: ImportedRow[]): Promise<Outcome[]> {
  const ids = new Map([...(await metBefore(session, rows)), ...(await ownExports(session, rows))]);
  const firsts = new Map<string, ImportedRow>();
  for (const row of rows)
    if (!ids.has(row.fingerprint) && !firsts.has(row.fingerprint)) firsts.set(row.fingerprint, row);
  const fresh = [...firsts.values()];

  const holders = await holdersOf(session, fresh);
  const arrivals = fresh.map(({ document, fingerprint, fetchedAt = Date.now() }) => {
    const holder = holders.get(document.key);
    const shares = !holder || (holder.free && holder.digest === document.digest);
    holders.set(document.key, { digest: document.digest, free: false });
    return { document: shares ? document : { ...document, key: `import:${fingerprint}` }, fetchedAt, imported: true };
  });
  const saved = await saveDocuments(session, arrivals);

  const stored = new Set<ImportedRow>();
  const details = fresh.flatMap((row, i) => {
    const { id, fate } = saved[i] ?? {};
    if (!id) return [];
    ids.set(row.fingerprint, id);
    if (fate === 'stored') stored.add(row);
    const { fingerprint, externalId = null, extra, exported } = row;
    const labels = toJson(fate === 'stored' ? exported?.labels : undefined);
    return { document_id: id, fingerprint, external_id: externalId, extra: toJson(extra), labels };
  });
  await inChunks(details, (chunk) =>
    session.db
      .insertInto('imported_rows')
      .values(chunk)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
  return rows.map((row): Outcome => {
    const { number } = row;
    const into = ids.get(row.fingerprint);
    if (!into) return { number, fate: 'rejected', cause: ERASED };
    return stored.has(row) ? { number, fate: 'stored' } : { number, fate: 'merged', into };
  });
}

/** An exported document keeps its labels, which a person may have set, through its first analysis here. */
export async function keepExportedLabels(
  { db }: Session,
  results: { id: number; analysis: Analysis }[],
): Promise<void> {
  const rows = await inChunks(
    results.map(({ id }) => id),
    (chunk) =>
      db
        .selectFrom('imported_rows')
        .select(['document_id', 'labels'])
        .where('document_id', 'in', chunk)
        .where('labels', 'is not', null)
        .execute(),
  );
  const kept = new Map(rows.map((row) => [row.document_id, fromJson<ImportedLabels>(row.labels)]));
  for (const { id, analysis } of results) {
    const labels = kept.get(id);
    Object.assign(analysis, labels?.category && { subcategory: undefined }, labels);
  }
  await inChunks([...kept.keys()], (chunk) =>
    db.updateTable('imported_rows').set({ labels: null }).where('document_id', 'in', chunk).execute(),
  );
}
