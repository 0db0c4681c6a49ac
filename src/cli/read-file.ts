import { readFileSync, statSync } from 'node:fs';
import { MAX_FEED_BYTES } from '../domain/limits.ts';
import { about, Problem } from '../domain/problem.ts';
import type { Rules } from '../domain/rules.ts';
import { fileProblem } from '../exchange/file-problem.ts';
import { isZip } from '../exchange/read/bytes.ts';
import { decode } from '../extract/decode.ts';
import { gunzipIfNeeded } from '../extract/gzip.ts';

/** A file that is read whole, such as a saved page or a feed. */
export function readWholeFile(path: string): Uint8Array {
  try {
    if (statSync(path).size <= MAX_FEED_BYTES) return readFileSync(path);
  } catch (cause) {
    throw fileProblem(cause);
  }
  const limit = `${MAX_FEED_BYTES / 2 ** 20} MiB`;
  throw new Problem('too-large', { en: `This file is larger than ${limit}.`, zh: `该文件超过 ${limit}。` });
}

/** For a `catch`: the problem lies in this file, and not in the call. */
function blameFile(path: string, cause: unknown): never {
  throw cause instanceof Problem ? new Problem('unreadable', about(path, cause.data.message), { cause }) : cause;
}

/** What `parse` makes of a whole file. A problem names the file. */
export function parseFile<Result>(path: string, parse: (bytes: Uint8Array) => Result): Result {
  try {
    return parse(readWholeFile(path));
  } catch (cause) {
    blameFile(path, cause);
  }
}

/** The items that are streamed from a file. A problem names the file. */
export async function* fromFile<Item>(path: string, items: AsyncIterable<Item>): AsyncGenerator<Item> {
  try {
    yield* items;
  } catch (cause) {
    blameFile(path, cause);
  }
}

function textOf(bytes: Uint8Array, encoding?: string): string {
  if (!isZip(bytes)) return decode({ bytes: gunzipIfNeeded(bytes) }, encoding);
  throw new Problem('unreadable', {
    en: 'This is an Office or zip file: save it as CSV or plain text.',
    zh: '这是 Office 或 zip 文件，请另存为 CSV 或纯文本。',
  });
}

export function readTextFile(path: string, encoding?: string): string {
  return parseFile(path, (bytes) => textOf(bytes, encoding));
}

export async function rulesIn(path: string): Promise<Rules> {
  const { parseRules } = await import('../extract/rules/check.ts');
  return parseFile(path, (bytes) => parseRules(textOf(bytes)));
}
