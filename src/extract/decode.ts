import { decodeBuffer, getEncoding } from 'encoding-sniffer';
import { Problem } from '../domain/problem.ts';
import type { RawPage } from '../domain/reading.ts';

/** Real pages put scripts and comments ahead of their `<meta charset>`, far past the standard's 1,024 bytes. */
const HTML_SNIFF_BYTES = 65_536;
/** Enough for an XML declaration. Further on, a `<meta>` belongs to some entry's HTML, not to the file. */
const DECLARATION_BYTES = 200;
/** Only a byte-order mark outranks a header or a setting. */
const BYTE_ORDER_MARK_BYTES = 3;
/** A few broken characters are common in sound pages; more mean that the encoding is wrong. */
const MAX_REPLACED_SHARE = 0.01;

const DATA_START = /^\W*?(?:[{[]|<(?:\?xml|rss|feed|rdf|urlset|sitemapindex))/i;
/** PDF, Office and zip files, pictures and sound, which a user must not be sent to find an encoding for. */
const BINARY_START = /^(?:%PDF-|[^<]{1,24}\0\0|\0\0|\ufffd{4}\0)/;
const HTML_START = /<(?:!doctype\s+)?html/i;

/** How far a declaration may stand. The sniffer reads every byte up to there, even when a label outranks them. */
function sniffLimit(bytes: Buffer, label: string | undefined): number {
  if (label && isEncoding(label)) return BYTE_ORDER_MARK_BYTES;
  const start = bytes.toString('latin1', 0, DECLARATION_BYTES);
  return DATA_START.test(start) && !HTML_START.test(start) ? start.indexOf('>') + 1 : HTML_SNIFF_BYTES;
}

/** Whether a text was decoded in the wrong encoding. */
export function isGarbled(text: string): boolean {
  let count = 0;
  for (let at = text.indexOf('\ufffd'); at >= 0; at = text.indexOf('\ufffd', at + 1)) count++;
  return count / text.length > MAX_REPLACED_SHARE;
}

/** A page's text: by its byte-order mark, else `encoding`, its header or its own declaration, else as UTF-8. */
export function decode({ bytes, contentType }: Pick<RawPage, 'bytes' | 'contentType'>, encoding?: string): string {
  const header = contentType?.match(/charset\s*=\s*["']?([\w:.-]+)/i)?.[1];
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const text = decodeBuffer(buffer, {
    userEncoding: encoding,
    transportLayerEncodingLabel: header,
    defaultEncoding: 'utf-8',
    maxBytes: sniffLimit(buffer, encoding ?? header),
  });
  if (BINARY_START.test(text)) throw notText();
  if (isGarbled(text)) throw wrongEncoding();
  return text;
}

function notText(): Problem {
  return new Problem('unreadable', {
    en: 'This is not a web page or a feed, but a binary file such as a PDF or a picture.',
    zh: '这不是网页或订阅源，而是 PDF、图片之类的二进制文件。',
  });
}

export function wrongEncoding(): Problem {
  return new Problem('unreadable', {
    en: 'This is not text in the encoding that it declares (UTF-8 if none): name the right one, such as gbk or big5, in the `encoding` setting (--encoding).',
    zh: '内容不是其声明的编码（未声明则为 UTF-8）的文本：请在 `encoding` 设置（--encoding）中指定正确的编码，如 gbk 或 big5。',
  });
}

/** Whether a label names an encoding (Encoding Standard). An unknown one leaves the default in place. */
export function isEncoding(label: string): boolean {
  const fallback = 'x-user-defined';
  return getEncoding(new Uint8Array(), { userEncoding: label, defaultEncoding: fallback }) !== fallback;
}
