import { readFileSync, statSync } from 'node:fs';
import { MAX_FEED_BYTES } from '../domain/limits.ts';
import { Problem } from '../domain/problem.ts';
import { fileProblem } from '../exchange/file-problem.ts';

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
