import { decode } from '../extract/decode.ts';
import { gunzipIfNeeded } from '../extract/gzip.ts';
import { checkEncoding, readWholeFile } from './read-file.ts';

export function readTextFile(path: string, encoding?: string): string {
  checkEncoding(encoding);
  return decode({ bytes: gunzipIfNeeded(readWholeFile(path)) }, encoding);
}
