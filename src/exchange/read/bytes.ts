import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { type FileHandle, open, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline, type Transform } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { DecodeStream } from 'encoding-sniffer';
import { Problem } from '../../domain/problem.ts';
import { fileProblem } from '../file-problem.ts';
import { checkUnpacking } from './bomb.ts';

/** Enough to tell a file's format, and to hold a table's header. */
const HEAD_LENGTH = 65_536;

/** Gives a file's bytes from the start, each time it is called. */
export type Opener = () => AsyncIterable<Buffer>;

/** A stream whose beginning has been looked at. `all` still starts with that beginning. */
export interface Peeked<Chunk> {
  head: Chunk;
  all: AsyncIterable<Chunk>;
}

async function peek<Chunk extends { length: number }>(
  chunks: AsyncIterable<Chunk>,
  join: (chunks: Chunk[]) => Chunk,
): Promise<Peeked<Chunk>> {
  const rest = chunks[Symbol.asyncIterator]();
  const first: Chunk[] = [];
  for (let length = 0; length < HEAD_LENGTH;) {
    const next = await rest.next();
    if (next.done) break;
    first.push(next.value);
    length += next.value.length;
  }
  const head = join(first);
  async function* all(): AsyncGenerator<Chunk> {
    try {
      yield head;
      yield* { [Symbol.asyncIterator]: () => rest };
    } finally {
      await rest.return?.();
    }
  }
  return { head, all: all() };
}

/** A failure on either side reaches the reader of the result. */
export function through<Chunk>(chunks: AsyncIterable<unknown>, transform: Transform): AsyncIterable<Chunk> {
  return pipeline(chunks, transform, () => {});
}

export function fileOpener(path: string): Opener {
  let opened = false;
  return async function* () {
    try {
      // A second reader of a pipe would take its bytes from the first.
      if (opened && !(await stat(path)).isFile()) return;
      opened = true;
      yield* createReadStream(path);
    } catch (cause) {
      throw fileProblem(cause);
    }
  };
}

async function* gunzip(bytes: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const unpacker = createGunzip({ chunkSize: HEAD_LENGTH });
  let size = 0;
  try {
    for await (const chunk of through<Buffer>(bytes, unpacker)) {
      size += chunk.length;
      checkUnpacking(unpacker.bytesWritten, size);
      yield chunk;
    }
  } catch (cause) {
    if (!(cause as NodeJS.ErrnoException).code?.startsWith('Z_')) throw cause;
    const message = { en: 'This gzip file is damaged or cut short.', zh: '该 gzip 文件已损坏或被截断。' };
    throw new Problem('unreadable', message, { cause });
  }
}

/** A file's content, unpacked if it is gzipped. */
export async function openBytes(opener: Opener): Promise<Peeked<Buffer>> {
  const file = await peek(opener(), Buffer.concat);
  return file.head[0] === 0x1f && file.head[1] === 0x8b ? peek(gunzip(file.all), Buffer.concat) : file;
}

export function isZip(head: Uint8Array): boolean {
  return String.fromCharCode(...head.subarray(0, 4)) === 'PK\x03\x04';
}

/** By the byte-order mark, else `encoding`, else as UTF-8. */
export function textOf(bytes: AsyncIterable<Buffer>, encoding?: string): Promise<Peeked<string>> {
  const decoder = new DecodeStream({ userEncoding: encoding, defaultEncoding: 'utf-8', maxBytes: 3 });
  return peek(through<string>(bytes, decoder), (parts) => parts.join(''));
}

/** A nameless file, which is gone once it is closed or its process is killed. */
export async function openScratch(): Promise<FileHandle> {
  const path = join(tmpdir(), `caifeng-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  await rm(path);
  return file;
}
