import { gunzipSync } from 'node:zlib';
import { MAX_FEED_BYTES } from '../domain/limits.ts';
import { Problem } from '../domain/problem.ts';

/** Most pages then unpack in one step. */
const CHUNK_BYTES = 256 * 1024;

/** A `sitemap.xml.gz` is compressed in itself, apart from any content encoding, and servers label it as they like. */
export function gunzipIfNeeded(bytes: Uint8Array): Uint8Array {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_FEED_BYTES, chunkSize: CHUNK_BYTES });
  } catch (cause) {
    if (cause instanceof RangeError) {
      const limit = `${MAX_FEED_BYTES / 2 ** 20} MiB`;
      const message = { en: `This file unpacks to more than ${limit}.`, zh: `该文件解压后超过 ${limit}。` };
      throw new Problem('too-large', message, { cause });
    }
    const message = { en: 'This gzip file is damaged or cut short.', zh: '该 gzip 文件已损坏或被截断。' };
    throw new Problem('unreadable', message, { cause });
  }
}
