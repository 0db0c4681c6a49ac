import { Problem } from '../domain/problem.ts';
import { PRIORITY } from '../domain/task.ts';
import { tidy } from '../extract/dom/index.ts';
import { languageOf } from '../extract/language.ts';
import type { Store } from '../store/index.ts';
import { ERASED } from '../store/retention/marks.ts';
import { parseTime } from '../text/dates/index.ts';
import { digestOf, prepareDocument } from './prepare.ts';
import { cleanUrl, siteOf, tidyAddress, urlKey } from './url.ts';

/** Several times the longest feature, and quick enough to index while the user waits. */
export const MAX_PASTED_LENGTH = 200_000;

export interface Pasted {
  text: string;
  title?: string;
  url?: string;
  /** In any spelling that pages use. */
  published?: string;
  author?: string;
  source?: string;
}

const line = (text: string | undefined): string | undefined => tidy(text ?? '') || undefined;

function timeOf(written: string | undefined, lang: string | undefined, zone: string): string | undefined {
  const time = written && parseTime(written, { now: Date.now(), lang, zone });
  if (time || !written) return time ? time.published : undefined;
  throw new Problem('invalid', {
    en: `"${written}" is not a time: write one such as 2026-03-05 14:30.`,
    zh: `“${written}”不是时间：请写成 2026-03-05 14:30 这样的格式。`,
  });
}

/** Stores an article that someone has copied by hand. With an address that is known, it revises that document. */
export async function pasteDocument(
  store: Store,
  pasted: Pasted,
  timezone: string,
): Promise<{ id: number; fate: 'stored' | 'revised' | 'duplicate' }> {
  const text = pasted.text
    .split(/[\r\n]+/)
    .flatMap((each) => line(each) ?? [])
    .join('\n');
  if (!text || text.length > MAX_PASTED_LENGTH) {
    throw new Problem('invalid', {
      en: `Paste the article's text, in at most ${MAX_PASTED_LENGTH} characters.`,
      zh: `请粘贴文章正文，最多 ${MAX_PASTED_LENGTH} 个字符。`,
    });
  }
  const [title, author, source] = [pasted.title, pasted.author, pasted.source].map(line);
  const url = pasted.url?.trim() ? tidyAddress(pasted.url) : undefined;
  const lang = languageOf(`${title ?? ''} ${text}`);
  const published = timeOf(line(pasted.published), lang, timezone);
  const place = url && { url: cleanUrl(url), site: siteOf(url) };
  const key = url ? urlKey(url) : `pasted:${digestOf(`${title}\n${text}`)}`;
  const content = { kind: 'article', title, text, lang, published, author, source, ...place } as const;
  const document = prepareDocument(key, content, timezone);
  const [saved] = await store.documents.save([{ document, fetchedAt: Date.now(), priority: PRIORITY.fresh }]);
  if (saved && saved.fate !== 'erased') return { id: saved.id, fate: saved.fate };
  throw new Problem('conflict', ERASED);
}
