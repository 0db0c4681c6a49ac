import { dirname, resolve } from 'node:path';
import { about, Problem } from '../../domain/problem.ts';
import { fileOpener, openBytes, textOf } from '../../exchange/read/bytes.ts';
import { jsonRecords } from '../../exchange/read/json.ts';
import type { Fault, FileRecord } from '../../exchange/read/record.ts';
import type { ExtractOptions } from '../../extract/index.ts';
import { fromFile, readWholeFile } from '../read-file.ts';
import { printJson } from '../rows.ts';
import { say } from '../terminal.ts';
import { fail, printPage } from './extract-page.ts';

interface Entry {
  id: unknown;
  file: string;
  url?: string;
  contentType?: string;
  /** For pages saved some time ago, whose "3 hours ago" counts from then. */
  fetchedAt: number;
}

async function* recordsOf(list: string): AsyncGenerator<FileRecord | Fault> {
  yield* jsonRecords(await textOf((await openBytes(fileOpener(list))).all));
}

/** `Content-Type` and `content_type` are `contentType`. */
function entryOf(record: FileRecord | Fault): Entry {
  const cells = Object.entries('cells' in record ? record.cells : {});
  const { id, file, url, contenttype, fetchedat } = Object.fromEntries(
    cells.map(([name, value]) => [name.toLowerCase().replace(/[^a-z]/g, ''), value]),
  );
  const isText = (value: unknown): value is string | undefined => typeof (value ?? '') === 'string';
  if (typeof file !== 'string' || !isText(url) || !isText(contenttype)) {
    throw new Problem('invalid', {
      en: 'Each line must be a JSON object such as {"id": "1", "file": "page.html", "url": "https://…"}.',
      zh: '每行须是一个 JSON 对象，如 {"id": "1", "file": "page.html", "url": "https://…"}。',
    });
  }
  const fetchedAt = fetchedat ? new Date(fetchedat as string).getTime() : Date.now();
  if (!Number.isNaN(fetchedAt)) return { id: id ?? file, file, url, contentType: contenttype, fetchedAt };
  throw new Problem('invalid', { en: '`fetchedAt` must be an ISO 8601 time.', zh: '`fetchedAt` 须是 ISO 8601 时间。' });
}

/**
 * A row that is wrong, or names no file, fails the run. A page that cannot be read is a result like any other, since
 * large collections always hold a few: it is printed as `other`, and fails the run only if all are so.
 */
export async function extractBatch(list: string, options: ExtractOptions): Promise<void> {
  let read = 0;
  for await (const record of fromFile(list, recordsOf(list))) {
    let entry: Entry | undefined;
    try {
      entry = entryOf(record);
      const { id, file, ...page } = entry;
      await printPage(id, file, { ...page, bytes: readWholeFile(resolve(dirname(list), file)) }, options);
      read++;
    } catch (error) {
      const place = `${list}:${record.number}${entry ? ` (${entry.file})` : ''}`;
      if (entry && error instanceof Problem && error.data.kind === 'unreadable') {
        say(about(place, error.data.message));
        printJson({ id: entry.id, kind: 'other', url: entry.url, reason: 'unreadable' });
      } else fail(place, error);
    }
  }
  if (!read) fail(list, new Problem('unreadable', { en: 'No page was read.', zh: '没有读取到任何网页。' }));
}
