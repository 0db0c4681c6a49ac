import { decodeBuffer } from 'encoding-sniffer';
import type { ImportKind } from '../../domain/import.ts';
import { Problem } from '../../domain/problem.ts';
import { isZip } from './bytes.ts';
import { separatorOf } from './csv.ts';
import { isJson } from './json.ts';
import { isAddressList, isOpml } from './sources.ts';

/** What a file holds. Its content decides, since names mislead. */
export function kindOf(bytes: Buffer, name: string, encoding?: string): ImportKind {
  if (isZip(bytes)) return 'rows';
  const head = decodeBuffer(bytes, { userEncoding: encoding, defaultEncoding: 'utf-8', maxBytes: 3 }).trimStart();
  if (!head) throw new Problem('unreadable', { en: 'This file is empty.', zh: '该文件是空的。' });
  if (/^WARC\/\d/.test(head)) return 'warc';
  if (head.startsWith('<')) return isOpml(head) ? 'sources' : 'page';
  if (/\.x?html?(\.gz)?$/i.test(name)) return 'page';
  return !isJson(head) && isAddressList(head) && !separatorOf(head) ? 'sources' : 'rows';
}
