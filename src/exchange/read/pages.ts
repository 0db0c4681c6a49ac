import { decodeHTMLAttribute } from 'entities';
import type { Page } from '../../domain/frontier.ts';
import { NO_ADDRESS, type Outcome } from '../../domain/import.ts';
import { MAX_PAGE_BYTES } from '../../domain/limits.ts';
import { Problem } from '../../domain/problem.ts';
import { parseHeaders, type WarcRecord, warcRecords } from './warc.ts';

export type FilePage = Page & { number: number };

const LIMIT = `${MAX_PAGE_BYTES / 2 ** 20} MiB`;
const TOO_LARGE = { en: `The page is larger than ${LIMIT}.`, zh: `该网页超过 ${LIMIT}。` };

/** Where a saved page says that it came from: a note by the browser or SingleFile, else its own tags. */
const ADDRESS_NOTES = [
  /<!--\s*saved from url=\(\d+\)(\S+)/i,
  /saved with SingleFile\s+url: (\S+)/i,
  /<link(?=[^<>]*\srel=["']?canonical)[^<>]*\shref=["']?([^\s"'>]+)/i,
  /<meta(?=[^<>]*["']og:url["'])[^<>]*\scontent=["']?([^\s"'>]+)/i,
];

function webAddress(text = ''): string | undefined {
  return /^https?:\/\//i.test(text) ? URL.parse(text)?.href : undefined;
}

/** A header's charset outranks the page's own, so a user's choice of encoding is kept as one. */
function typeOf(declared: string, encoding: string | undefined): string {
  return encoding ? `text/html; charset=${encoding}` : declared;
}

/** RFC 9112, 7.1. Some archivers undo the chunking and leave its header in place. */
function dechunk(body: Buffer): Buffer {
  const parts: Buffer[] = [];
  for (let at = 0; at < body.length;) {
    const line = /^([\da-f]{1,8})[ \t]*(?:;.*)?\r?\n/i.exec(body.toString('latin1', at, at + 100));
    const size = Number.parseInt(line?.[1] ?? '0', 16);
    if (!line && !at) return body;
    if (!line || !size) break;
    at += line[0].length;
    parts.push(body.subarray(at, at + size));
    at += size + (body[at + size] === 0x0d ? 2 : 1);
  }
  return Buffer.concat(parts);
}

/** The body of a successful response, or of a resource that was stored without one. */
function contentOf({ headers, block }: WarcRecord): Pick<Page, 'contentType' | 'encoding' | 'body'> | undefined {
  const type = headers.get('warc-type');
  if (type === 'resource') return { contentType: headers.get('content-type'), body: block };
  const head = type === 'response' && /^HTTP\/\S+ +200\b.*?\r?\n\r?\n/s.exec(block.toString('latin1', 0, 65_536))?.[0];
  if (!head) return undefined;
  const http = parseHeaders(head);
  const sent = block.subarray(head.length);
  const body = /chunked/i.test(http.get('transfer-encoding') ?? '') ? dechunk(sent) : sent;
  const plain = /^\s*<[!a-z?]/i.test(body.toString('latin1', 0, 100));
  const contentType = http.get('content-type') ?? headers.get('warc-identified-payload-type');
  return { contentType, encoding: plain ? undefined : http.get('content-encoding'), body };
}

/** The HTML pages of a WARC file, and the outcome of each other record. */
export async function* warcPages(bytes: AsyncIterable<Buffer>, encoding?: string): AsyncGenerator<FilePage | Outcome> {
  for await (const record of warcRecords(bytes)) {
    const { number, headers, whole } = record;
    const content = contentOf(record);
    // wget 1.19 puts the address in angle brackets.
    const url = webAddress(headers.get('warc-target-uri')?.replace(/^<|>$/g, ''));
    if (!url || !content?.contentType || !/html/i.test(content.contentType)) yield { number, fate: 'skipped' };
    else if (!whole) yield { number, fate: 'rejected', cause: TOO_LARGE };
    else {
      const fetchedAt = Date.parse(headers.get('warc-date') ?? '') || Date.now();
      yield { number, url, fetchedAt, ...content, contentType: typeOf(content.contentType, encoding) };
    }
  }
}

export async function readWhole(bytes: AsyncIterable<Buffer>): Promise<Buffer> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const part of bytes) {
    size += part.length;
    if (size > MAX_PAGE_BYTES)
      throw new Problem('too-large', { en: `This file is larger than ${LIMIT}.`, zh: `该文件超过 ${LIMIT}。` });
    parts.push(part);
  }
  return Buffer.concat(parts);
}

export async function* savedPage(bytes: AsyncIterable<Buffer>, encoding?: string): AsyncGenerator<FilePage> {
  const body = await readWhole(bytes);
  const head = body.toString('utf8', 0, 200_000);
  const [url = NO_ADDRESS] = ADDRESS_NOTES.flatMap(
    (note) => webAddress(decodeHTMLAttribute(note.exec(head)?.[1] ?? '')) ?? [],
  );
  yield { number: 1, url, fetchedAt: Date.now(), contentType: typeOf('text/html', encoding), body };
}
