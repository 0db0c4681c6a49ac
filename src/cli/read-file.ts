import { readFileSync, statSync } from 'node:fs';
import { MAX_FEED_BYTES } from '../domain/limits.ts';
import { Problem } from '../domain/problem.ts';
import { fileProblem } from '../exchange/file-problem.ts';
import { isEncoding } from '../extract/decode.ts';
import { WrongCall } from './terminal.ts';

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

export function checkEncoding(encoding: string | undefined): void {
  if (encoding !== undefined && !isEncoding(encoding)) {
    throw new WrongCall({
      en: `"${encoding}" is not an encoding; give one such as utf-8, gbk or big5.`,
      zh: `“${encoding}”不是编码名称；请填写 utf-8、gbk、big5 等。`,
    });
  }
}
