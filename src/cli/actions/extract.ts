import { dirname, resolve } from 'node:path';
import { type Message, messageOf, Problem } from '../../domain/problem.ts';
import type { RawPage, Reading } from '../../domain/reading.ts';
import type { Settings } from '../../domain/settings.ts';
import { jsonLine } from '../../exchange/json-lines.ts';
import { decode } from '../../extract/decode.ts';
import { resolveUrl } from '../../extract/dom/index.ts';
import { gunzipIfNeeded } from '../../extract/gzip.ts';
import { type ExtractOptions, extract } from '../../extract/index.ts';
import type { ExtractFlags } from '../commands/extract.ts';
import { print } from '../output.ts';
import { checkEncoding, readWholeFile } from '../read-file.ts';
import { rulesIn } from '../rules-file.ts';
import { say, WrongCall } from '../terminal.ts';

interface Row {
  id?: unknown;
  file: string;
  url?: string | null;
  contentType?: string | null;
  /** For pages saved some time ago, whose "3 hours ago" counts from then. */
  fetchedAt?: string | null;
}

function show(id: unknown, reading: Reading): Promise<void> {
  return print([jsonLine({ id, ...reading })]);
}

function about(place: string, error: unknown): Message {
  const { en, zh } = messageOf(error);
  return { en: `${place}: ${en}`, zh: `${place}：${zh}` };
}

function fail(place: string, error: unknown): void {
  say(about(place, error));
  process.exitCode = 1;
}

function read(place: string, page: RawPage, options: ExtractOptions): Reading {
  const { reading, hints } = extract(page, options);
  for (const rule of hints.failedRules ?? []) {
    say({
      en: `${place}: The rule ${rule} matched nothing, so automatic reading stood in.`,
      zh: `${place}：规则 ${rule} 没有匹配，已改用自动识别。`,
    });
  }
  return reading;
}

function isAddress(input: string): boolean {
  return /^https?:\/\//i.test(input);
}

function parseRow(line: string): Row {
  let row: Partial<Row> | null = null;
  try {
    row = JSON.parse(line);
  } catch {
    // The message below says what a row must be.
  }
  const isText = (value: unknown): boolean => typeof (value ?? '') === 'string';
  if (typeof row?.file !== 'string' || !isText(row.url) || !isText(row.contentType)) {
    throw new Problem('invalid', {
      en: 'Each line must be a JSON object such as {"id": "1", "file": "page.html", "url": "https://…"}.',
      zh: '每行须是一个 JSON 对象，如 {"id": "1", "file": "page.html", "url": "https://…"}。',
    });
  }
  if (row.fetchedAt && Number.isNaN(new Date(row.fetchedAt).getTime())) {
    throw new Problem('invalid', {
      en: '`fetchedAt` must be an ISO 8601 time.',
      zh: '`fetchedAt` 须是 ISO 8601 时间。',
    });
  }
  return row as Row;
}

function linesOfList(list: string): string[] {
  try {
    return decode({ bytes: gunzipIfNeeded(readWholeFile(list)) }).split(/\r\n?|\n/);
  } catch (cause) {
    throw new Problem('unreadable', about(list, cause), { cause });
  }
}

/**
 * A row that is wrong, or names no file, fails the run. A page that cannot be read is a result like any other, since
 * large collections always hold a few: it is printed as `other`, and fails the run only if all are so.
 */
async function extractBatch(list: string, options: ExtractOptions): Promise<void> {
  const counts = { read: 0, unreadable: 0 };
  for (const [at, line] of linesOfList(list).entries()) {
    if (!line.trim()) continue;
    let row: Row | undefined;
    try {
      row = parseRow(line);
      const bytes = readWholeFile(resolve(dirname(list), row.file));
      const fetchedAt = row.fetchedAt ? new Date(row.fetchedAt).getTime() : Date.now();
      const page = { bytes, url: row.url || undefined, contentType: row.contentType || undefined, fetchedAt };
      await show(row.id ?? row.file, read(row.file, page, options));
      counts.read++;
    } catch (error) {
      const place = `${list}:${at + 1}${row ? ` (${row.file})` : ''}`;
      if (row && error instanceof Problem && error.data.kind === 'unreadable') {
        say(about(place, error));
        await show(row.id ?? row.file, { kind: 'other', url: row.url || undefined, reason: 'unreadable' });
        counts.unreadable++;
      } else fail(place, error);
    }
  }
  if (counts.unreadable && !counts.read) process.exitCode = 1;
}

function checkFlags({ encoding, render, url }: ExtractFlags, inputs: string[]): void {
  if (render && (encoding || !inputs.length || !inputs.every(isAddress))) {
    throw new WrongCall({
      en: '--render takes only http or https addresses, and no --encoding.',
      zh: '--render 只适用于 http 或 https 网址，且不能与 --encoding 同用。',
    });
  }
  checkEncoding(encoding);
  if (url !== undefined && !resolveUrl(url)) {
    throw new WrongCall({
      en: '--url takes a full http or https address.',
      zh: '--url 须是完整的 http 或 https 网址。',
    });
  }
}

export async function extractAll(inputs: string[], flags: ExtractFlags, settings: Settings): Promise<void> {
  checkFlags(flags, inputs);
  const options = {
    encoding: flags.encoding,
    rules: flags.rules === undefined ? undefined : await rulesIn(flags.rules),
  };
  if (flags.batch) await extractBatch(flags.batch, options);
  for (const input of inputs) {
    try {
      const page = isAddress(input)
        ? await (await import('../download.ts')).download(input, settings, flags.render)
        : { bytes: readWholeFile(input), url: flags.url, fetchedAt: Date.now() };
      await show(input, read(input, page, options));
    } catch (error) {
      fail(input, error);
    }
  }
}
