import type { Document } from '../domain/document.ts';
import type { Place } from '../domain/selection.ts';
import { compileQuery } from '../query/compile.ts';
import { highlight } from '../query/highlight.ts';
import { subjectOf } from '../query/subject.ts';
import { fold } from '../text/fold.ts';
import { jieba } from '../text/jieba.ts';
import { isHanCode } from '../text/terms.ts';

export interface MaskSuggestion {
  mask: string;
  /** In how many of the documents it stands. */
  documents: number;
  example: string;
}

const CONTEXT_CHARACTERS = 12;
const MAX_SUGGESTIONS = 12;
const PLACES_PER_TEXT = 20;

/** The dictionary's words that an occurrence lies in or across: 小米粥 for 小米, or 中华为什么 for 华为. */
function wordsAround(text: string, { start, end }: Place): Place {
  const from = Math.max(0, start - CONTEXT_CHARACTERS);
  const around = { start, end };
  let at = from;
  for (const word of jieba().cut(fold(text.slice(from, end + CONTEXT_CHARACTERS)), false)) {
    if (at < start && start < at + word.length) around.start = at;
    if (at < end && end < at + word.length) around.end = at + word.length;
    at += word.length;
  }
  return around;
}

/** The name that an occurrence is part of: Big Apple for Apple. A capital that begins a sentence shows nothing. */
function nameAround(text: string, { start, end }: Place): Place {
  const before = /(?<=\p{Ll},? )\p{Lu}\p{Ll}+ $/u.exec(text.slice(Math.max(0, start - 30), start))?.[0] ?? '';
  const after = before ? '' : (/^ \p{Lu}\p{Ll}+(?= \p{Ll}|[.,])/u.exec(text.slice(end, end + 30))?.[0] ?? '');
  return { start: start - before.length, end: end + after.length };
}

/** Longer words and names inside which the query's terms occur in these documents, the commonest first. */
export function suggestMasks(query: string, masks: string[], documents: Document[]): MaskSuggestion[] {
  const compiled = compileQuery(query, masks);
  const found = new Map<string, MaskSuggestion & { last: number }>();
  for (const document of documents) {
    const places = highlight(compiled, subjectOf(document));
    for (const field of ['title', 'text'] as const) {
      const text = document[field] ?? '';
      for (const place of places[field].slice(0, PLACES_PER_TEXT)) {
        const { start, end } = (isHanCode(text.charCodeAt(place.start)) ? wordsAround : nameAround)(text, place);
        if (end - start === place.end - place.start) continue;
        const mask = text.slice(start, end);
        const context = text.slice(Math.max(0, start - CONTEXT_CHARACTERS), end + CONTEXT_CHARACTERS);
        const example = context.replace(/\s+/g, ' ').toWellFormed();
        const known = found.get(fold(mask)) ?? { mask, example, documents: 0, last: 0 };
        if (known.last !== document.id)
          found.set(fold(mask), { ...known, documents: known.documents + 1, last: document.id });
      }
    }
  }
  return [...found.values()]
    .sort((a, b) => b.documents - a.documents)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ mask, documents, example }) => ({ mask, documents, example }));
}
