import {
  brotliDecompressSync,
  constants,
  gunzipSync,
  inflateRawSync,
  inflateSync,
  zstdCompressSync,
  zstdDecompressSync,
} from 'node:zlib';
import { FetchProblem, tooLarge } from './fetch-problem.ts';

export const ACCEPT_ENCODING = 'gzip, deflate, br, zstd';

/** Most pages then fit one buffer, where zlib's own 16 KiB would need a dozen and a copy. */
const CHUNK_BYTES = 256 * 1024;

type Decoder = (body: Uint8Array, options: { maxOutputLength: number; chunkSize: number }) => Uint8Array;

/** RFC 9110 means a zlib stream, whose header is a multiple of 31; some servers send the bare deflate data. */
const inflateEither: Decoder = (body, options) => {
  const [first = 0, second = 0] = body;
  const wrapped = (first & 0x0f) === 8 && (first * 256 + second) % 31 === 0;
  return (wrapped ? inflateSync : inflateRawSync)(body, options);
};

/** A gzip file ends with its size (RFC 1952), so one buffer fits it. A false size only costs more buffers. */
const gunzip: Decoder = (body, { maxOutputLength }) => {
  const size = body.length < 4 ? 0 : Buffer.from(body.subarray(-4)).readUInt32LE();
  const chunkSize = Math.max(constants.Z_DEFAULT_CHUNK, Math.min(size, maxOutputLength) + 1);
  return gunzipSync(body, { maxOutputLength, chunkSize });
};

const DECODERS = new Map<string, Decoder>([
  ['gzip', gunzip],
  ['x-gzip', gunzip],
  ['deflate', inflateEither],
  ['br', brotliDecompressSync],
  ['zstd', zstdDecompressSync],
]);

/** Last applied first. Like browsers, this passes over values that are no compression, such as `none` or `utf-8`. */
function decodersFor(encoding: string | undefined): Decoder[] {
  const names = encoding?.toLowerCase().split(',') ?? [];
  return names.flatMap((name) => DECODERS.get(name.trim()) ?? []).reverse();
}

function damaged(cause: unknown): FetchProblem {
  const message = { en: 'The compressed response is damaged.', zh: '压缩的响应内容已损坏。' };
  return new FetchProblem('network', 'unreadable', message, cause);
}

/** Undoes a content encoding, and stops as soon as the result passes `maxBytes`. It blocks: call it in a worker. */
export function inflate(body: Uint8Array, encoding: string | undefined, maxBytes: number): Uint8Array {
  let bytes = body;
  try {
    for (const decode of body.length ? decodersFor(encoding) : []) {
      bytes = decode(bytes, { maxOutputLength: maxBytes, chunkSize: CHUNK_BYTES });
    }
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? tooLarge(maxBytes) : damaged(error);
  }
  if (bytes.length > maxBytes) throw tooLarge(maxBytes);
  return bytes;
}

/** What to archive, which `inflate` reads back: the wire bytes if they are compressed, else Zstandard at level 1. */
export function pack(body: Uint8Array, encoding: string | undefined): { body: Uint8Array; encoding: string } {
  if (encoding && decodersFor(encoding).length) return { body, encoding };
  return { body: zstdCompressSync(body, { params: { [constants.ZSTD_c_compressionLevel]: 1 } }), encoding: 'zstd' };
}
