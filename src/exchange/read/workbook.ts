import { readSync } from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { Parser } from 'htmlparser2';
import { type Entry, fromRandomAccessReaderPromise, RandomAccessReader } from 'yauzl';
import { checkUnpacking } from './bomb.ts';
import { MAX_NESTING, MAX_ROW_LENGTH } from './record.ts';

const BLOCK_BYTES = 65_536;

export interface XmlHandler {
  open?(name: string, attributes: Record<string, string>): void;
  /** `text` is what the element held after its last child. */
  close?(name: string, text: string): void;
}

/** The XML parts of an Office file. */
export interface Workbook {
  /** Pauses after each piece of a part, so that the caller can pass on what it has gathered. */
  stream(part: string, handler: XmlHandler): AsyncGenerator<void>;
  read(part: string, handler: XmlHandler): Promise<void>;
}

/** Reads by position, and leaves the file to its owner to close. */
export async function* blocksOf(file: FileHandle, start = 0, end = Number.POSITIVE_INFINITY): AsyncGenerator<Buffer> {
  for (let at = start; at < end;) {
    const length = Math.min(BLOCK_BYTES, end - at);
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, at);
    if (!bytesRead) return;
    at += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

function xmlParser({ open, close }: XmlHandler): Parser {
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let text = '';
  let depth = 0;
  return new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > MAX_NESTING) throw new RangeError('The XML is nested too deeply');
        text = '';
        open?.(local(name), attributes);
      },
      ontext(more) {
        text += more;
        if (text.length > MAX_ROW_LENGTH) throw new RangeError('A cell is too long');
      },
      onclosetag(name) {
        depth--;
        close?.(local(name), text);
      },
    },
    { xmlMode: true },
  );
}

export async function openWorkbook(file: FileHandle): Promise<Workbook> {
  const reader = new (class extends RandomAccessReader {
    override _readStreamForRange(start: number, end: number): Readable {
      return Readable.from(blocksOf(file, start, end), { objectMode: false });
    }
  })();
  const zip = await fromRandomAccessReaderPromise(reader, (await file.stat()).size, { autoClose: false });
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);

  async function* stream(part: string, handler: XmlHandler): AsyncGenerator<void> {
    const entry = entries.get(part.toLowerCase());
    if (!entry) return;
    checkUnpacking(entry.compressedSize, entry.uncompressedSize);
    const parser = xmlParser(handler);
    for await (const chunk of (await zip.openReadStreamPromise(entry)).setEncoding('utf8')) yield parser.write(chunk);
  }
  return {
    stream,
    async read(part, handler) {
      for await (const _ of stream(part, handler));
    },
  };
}

/** ECMA-376 writes a character that XML cannot hold as `_x000D_`. */
export function unescapeCell(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** Excel keeps every text of a workbook in one list. It is moved to `scratch`, so that memory stays flat. */
export async function sharedStrings(workbook: Workbook, scratch: FileHandle): Promise<(index: number) => string> {
  const starts = [0];
  const unwritten: string[] = [];
  let runs = '';
  let phonetic = false;
  const handler: XmlHandler = {
    open(name) {
      if (name === 'rPh') phonetic = true;
    },
    close(name, text) {
      if (name === 'rPh') phonetic = false;
      if (name === 't' && !phonetic) runs += text;
      if (runs.length > MAX_ROW_LENGTH) throw new RangeError('A text is too long');
      if (name !== 'si') return;
      unwritten.push(runs);
      starts.push((starts.at(-1) as number) + Buffer.byteLength(runs));
      runs = '';
    },
  };
  for await (const _ of workbook.stream('xl/sharedStrings.xml', handler))
    await scratch.appendFile(unwritten.splice(0).join(''));
  return (index) => {
    const start = starts[index] ?? 0;
    const bytes = Buffer.allocUnsafe((starts[index + 1] ?? start) - start);
    readSync(scratch.fd, bytes, 0, bytes.length, start);
    return unescapeCell(bytes.toString());
  };
}
