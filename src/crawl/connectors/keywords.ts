import { Problem } from '../../domain/problem.ts';
import type { NewSource } from '../../domain/source.ts';
import type { KeyedSource } from '../../store/sources/operations.ts';

/** X takes 512 characters, and its operators need some of them. */
export const MAX_KEYWORDS_LENGTH = 400;

/** The source that `search:KEYWORDS` or `social:KEYWORDS` stands for. Any other address gives nothing. */
export function keywordSource(source: NewSource): KeyedSource | undefined {
  const [, scheme, typed] = source.url.match(/^\s*(search|social)\s*[:：](.*)$/is) ?? [];
  if (!scheme) return undefined;
  const kind = scheme.toLowerCase() as 'search' | 'social';
  const keywords = (typed ?? '')
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (!/[\p{L}\p{N}]/u.test(keywords) || keywords.length > MAX_KEYWORDS_LENGTH) {
    throw new Problem('invalid', {
      en: `Give keywords to look for, in at most ${MAX_KEYWORDS_LENGTH} characters.`,
      zh: `请输入要查找的关键词，最多 ${MAX_KEYWORDS_LENGTH} 个字符。`,
    });
  }
  const url = `${kind}:${keywords}`;
  return {
    ...source,
    name: source.name ?? keywords,
    url,
    key: url.toLowerCase(),
    kind,
    via: { connector: kind, keywords },
  };
}
