import { MAX_PAGE_BYTES } from '../../domain/limits.ts';
import { Problem } from '../../domain/problem.ts';

/** Real headers are near 500 bytes. */
const MAX_HEADER_BYTES = 1024 * 1024;
const BLANK_LINE = '\r\n\r\n';

/** By their names in lower case. */
export type Headers = Map<string, string>;

export interface WarcRecord {
  /** From 1. */
  number: number;
  headers: Headers;
  /** Cut short if it is longer than any page may be. */
  block: Buffer;
  whole: boolean;
}

export function parseHeaders(text: string): Headers {
  const lines = text.replace(/\r?\n[ \t]+/g, ' ').matchAll(/^([\w-]+):(.*)/gm);
  return new Map([...lines].map(([, name = '', value = '']) => [name.toLowerCase(), value.trim()]));
}

function broken(number: number): Problem {
  return new Problem('unreadable', {
    en: `This WARC file is damaged or cut short at record ${number}.`,
    zh: `该 WARC 文件在第 ${number} 条记录处损坏或被截断。`,
  });
}

/** The records of a WARC file of version 1.0 or 1.1 (ISO 28500), one at a time. */
export async function* warcRecords(bytes: AsyncIterable<Buffer>): AsyncGenerator<WarcRecord> {
  let number = 1;
  let header: Buffer = Buffer.alloc(0);
  let open: { headers: Headers; length: number; left: number; parts: Buffer[] } | undefined;
  for await (let chunk of bytes) {
    while (chunk.length) {
      if (!open) {
        header = header.length ? Buffer.concat([header, chunk]) : chunk;
        while (header[0] === 0x0d || header[0] === 0x0a) header = header.subarray(1);
        const end = header.indexOf(BLANK_LINE);
        if (end < 0 && header.length > MAX_HEADER_BYTES) throw broken(number);
        if (end < 0) break;
        const text = header.toString('utf8', 0, end);
        const headers = parseHeaders(text);
        if (!text.startsWith('WARC/') || !/^\d+$/.test(headers.get('content-length') ?? '')) throw broken(number);
        const length = Number(headers.get('content-length'));
        open = { headers, length, left: length, parts: [] };
        [chunk, header] = [header.subarray(end + BLANK_LINE.length), Buffer.alloc(0)];
      }
      const part = chunk.subarray(0, open.left);
      const whole = open.length <= MAX_PAGE_BYTES;
      if (whole || open.length - open.left < MAX_HEADER_BYTES) open.parts.push(part);
      open.left -= part.length;
      chunk = chunk.subarray(part.length);
      if (open.left) break;
      yield { number: number++, headers: open.headers, block: Buffer.concat(open.parts), whole };
      open = undefined;
    }
  }
  if (open || header.length) throw broken(number);
}
