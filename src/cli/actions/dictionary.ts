import { checkWords, readWordList } from '../../analyze/dictionary/word-list.ts';
import type { WordStatus } from '../../domain/dictionary.ts';
import { about, Problem } from '../../domain/problem.ts';
import { growDictionary } from '../../pipeline/dictionary.ts';
import type { Store } from '../../store/index.ts';
import { readTextFile } from '../read-file.ts';
import { printRow } from '../rows.ts';
import { say } from '../terminal.ts';
import { withWorkshop } from '../with-workshop.ts';

const SKIPPED_SHOWN = 3;

export async function list(store: Store, filter: { status?: WordStatus }): Promise<void> {
  for (const { word, status, documents } of await store.dictionary.list(filter)) printRow(word, status, documents);
}

export async function decide(store: Store, typed: string[], status: 'added' | 'rejected'): Promise<void> {
  await store.dictionary.decide(checkWords(typed.flatMap((each) => each.split(/[,，、]/)).filter(Boolean)), status);
}

export async function importFile(store: Store, file: string, encoding?: string): Promise<void> {
  const { words, skipped } = readWordList(readTextFile(file, encoding));
  if (!words.length)
    throw new Problem('unreadable', about(file, { en: 'It holds no Chinese word.', zh: '其中没有中文词。' }));
  await store.dictionary.decide(words, 'added');
  say({ en: `Words added: ${words.length}.`, zh: `已添加 ${words.length} 个词。` });
  if (!skipped.length) return;
  const examples = skipped.slice(0, SKIPPED_SHOWN).join(' / ');
  say({
    en: `Lines with no Chinese word: ${skipped.length}, such as ${examples}`,
    zh: `有 ${skipped.length} 行不含中文词，如 ${examples}`,
  });
}

export async function discover(store: Store): Promise<void> {
  const found = await withWorkshop(store, growDictionary);
  for (const { word, documents, cohesion, variety } of found)
    printRow(word, documents, cohesion.toFixed(1), variety.toFixed(1));
  say({ en: `New words found: ${found.length}.`, zh: `发现 ${found.length} 个新词。` });
}
