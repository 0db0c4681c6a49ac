import { messageOf, Problem } from '../domain/problem.ts';
import type { Rules } from '../domain/rules.ts';
import { decode } from '../extract/decode.ts';
import { gunzipIfNeeded } from '../extract/gzip.ts';
import { readWholeFile } from './read-file.ts';

export async function rulesIn(file: string): Promise<Rules> {
  const { parseRules } = await import('../extract/rules/check.ts');
  try {
    return parseRules(decode({ bytes: gunzipIfNeeded(readWholeFile(file)) }));
  } catch (cause) {
    const { en, zh } = messageOf(cause);
    throw new Problem('unreadable', { en: `${file}: ${en}`, zh: `${file}：${zh}` }, { cause });
  }
}
