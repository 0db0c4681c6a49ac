import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { realpath, rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { Problem } from '../domain/problem.ts';
import { printable, WrongCall } from './terminal.ts';

type Chunks = AsyncIterable<string | Uint8Array> | (string | Uint8Array)[];

/** Writes to stdout no faster than it is read. */
export async function print(chunks: Chunks): Promise<void> {
  for await (const chunk of chunks) if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
}

async function replaceFile(chunks: Chunks, path: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A pipe or a device cannot be replaced.
  if (existing && !existing.isFile()) return pipeline(chunks, createWriteStream(path));
  const target = existing ? await realpath(path) : path;
  const partial = `${target}.${process.pid}.part`;
  try {
    await pipeline(chunks, createWriteStream(partial, { mode: existing?.mode }));
    await rename(partial, target);
  } finally {
    await rm(partial, { force: true });
  }
}

/** The file appears only once it is whole, so a failure leaves an earlier one as it was. */
export async function saveFile(chunks: Chunks, path: string): Promise<void> {
  try {
    await replaceFile(chunks, path);
  } catch (cause) {
    if (!(cause instanceof Error && 'syscall' in cause)) throw cause;
    const reason = /^\w+: ([^,]+)/.exec(cause.message)?.[1] ?? cause.message;
    throw new Problem(
      'unavailable',
      { en: `Cannot write ${path}: ${reason}.`, zh: `无法写入 ${path}：${reason}。` },
      { cause },
    );
  }
}

async function* forTerminal(chunks: Chunks): AsyncGenerator<string> {
  for await (const chunk of chunks) {
    if (typeof chunk !== 'string')
      throw new WrongCall({ en: 'Name a file for it with --out.', zh: '请用 --out 指定文件。' });
    yield printable(chunk);
  }
}

/** Writes a file's content to `--out`, else to stdout. A terminal is given only text, and no escape sequence. */
export function writeOut(chunks: Chunks, out = '-'): Promise<void> {
  if (out !== '-') return saveFile(chunks, out);
  return print(process.stdout.isTTY ? forTerminal(chunks) : chunks);
}
