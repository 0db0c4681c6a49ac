import { stat } from 'node:fs/promises';
import { sleep } from '../../domain/async.ts';
import type { ImportKind, ImportOptions, ImportReport } from '../../domain/import.ts';
import { about, asIs, type Message, Problem } from '../../domain/problem.ts';
import type { Settings } from '../../domain/settings.ts';
import { fileOpener } from '../../exchange/read/bytes.ts';
import type { Context } from '../../pipeline/context.ts';
import { importFile } from '../../pipeline/import/import-file.ts';
import type { Store } from '../../store/index.ts';
import { printJson } from '../rows.ts';
import { say, showProgress } from '../terminal.ts';
import { untilInterrupted, withPipeline } from '../with-pipeline.ts';
import { withStore } from '../with-store.ts';

const POLL_MS = 50;

/** Enough to show what was merged. Rejected rows are all named. */
const MERGED_SHOWN = 10;

const UNITS: Record<ImportKind, Message> = {
  rows: { en: 'row', zh: '行' },
  warc: { en: 'record', zh: '条记录' },
  page: { en: 'page', zh: '个网页' },
  sources: { en: 'address', zh: '个网址' },
};

interface Result {
  id: number;
  /** Why the file was not read to its end. */
  error?: Message;
}

async function readFile(context: Context, path: string, options: ImportOptions, signal: AbortSignal): Promise<Result> {
  const id = await context.store.imports.begin(path);
  const size = (await stat(path).catch(() => undefined))?.size ?? 0;
  const onProgress = (done: number): void => showProgress(done, size, asIs(path));
  try {
    await importFile(context, { id, open: fileOpener(path), options, signal, onProgress });
    return { id };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { id, error: error.data.message };
  }
}

function mergedInto(kind: ImportKind, id: number): Message {
  return kind === 'sources'
    ? { en: `merged. Source ${id} has this address already.`, zh: `已合并。来源 ${id} 已在使用该网址。` }
    : { en: `merged. It is the same as document ${id}.`, zh: `已合并。与文章 ${id} 相同。` };
}

async function listRows(store: Store, { id, name, kind = 'rows' }: ImportReport): Promise<void> {
  const unit = UNITS[kind];
  const tell = (number: number, { en, zh }: Message): void =>
    say({ en: `${name}, ${unit.en} ${number}: ${en}`, zh: `${name} 第 ${number} ${unit.zh}：${zh}` });
  for (const { number, into } of await store.imports.notes(id, { fate: 'merged', limit: MERGED_SHOWN })) {
    if (into) tell(number, mergedInto(kind, into));
  }
  for (let after: number | undefined = 0; after !== undefined;) {
    const notes = await store.imports.notes(id, { fate: 'rejected', after, limit: 1000 });
    for (const { number, cause } of notes) tell(number, { en: `rejected. ${cause?.en}`, zh: `未导入。${cause?.zh}` });
    after = notes.at(-1)?.number;
  }
}

/** Returns whether the file was of use. */
async function report(store: Store, { id, error }: Result): Promise<boolean> {
  const counts = await store.imports.report(id);
  const { name, kind, stored, merged, rejected, skipped, pages } = counts;
  await listRows(store, counts);
  await store.imports.forget(id);
  const all = stored + merged + rejected + skipped;
  const unit = UNITS[kind ?? 'rows'];
  const others = skipped
    ? { en: `, ${skipped} with no article or thread`, zh: `，不含文章或帖子 ${skipped}` }
    : { en: '', zh: '' };
  if (all || !error) {
    say({
      en: `${name}: ${all} ${unit.en}${all === 1 ? '' : kind === 'sources' ? 'es' : 's'}: ${stored} stored, ${merged} merged, ${rejected} rejected${others.en}.`,
      zh: `${name}：共 ${all} ${unit.zh}，入库 ${stored}，合并 ${merged}，未导入 ${rejected}${others.zh}。`,
    });
  }
  if (error) say(about(name, error));
  printJson({ file: name, kind, stored, merged, rejected, skipped, pages, error: error?.en });
  return !error && (!rejected || rejected < all);
}

/** A file that cannot be read does not stop the others. Returns when every stage has finished. */
export function importFiles(paths: string[], options: ImportOptions, settings: Settings): Promise<void> {
  const interrupted = untilInterrupted();
  const roles = ['extract', 'classify', 'cluster'] as const;
  return withStore(settings, (store) =>
    withPipeline({ store, settings, roles, scheduled: false }, async ({ context, drained }) => {
      const results: Result[] = [];
      for (const path of paths)
        if (!interrupted.aborted) results.push(await readFile(context, path, options, interrupted));
      for (const { id } of results)
        while (!interrupted.aborted && !(await store.imports.settle(id))) await sleep(POLL_MS, interrupted);
      for (const result of results) if (!(await report(store, result))) process.exitCode = 1;
      showProgress(1, 1, { en: 'Analysing', zh: '正在分析' });
      await drained(interrupted);
      if (!interrupted.aborted) return process.exitCode ? undefined : say({ en: 'Done.', zh: '完成。' });
      throw new Problem('unavailable', {
        en: 'Stopped. Run the same command again to import the rest.',
        zh: '已停止。再次运行同一命令即可导入剩余部分。',
      });
    }),
  );
}
