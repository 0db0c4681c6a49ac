import type { CloudWord } from '../../domain/trend.ts';
import { termOf } from '../../text/terms.ts';
import { addTo, heaviest, type Sparse } from '../sparse.ts';

/** The keywords that most documents have. Forms of one English word count together, under the commonest. */
export function cloudOf(keywords: string[][], limit: number): CloudWord[] {
  const spellings: Sparse<string> = new Map();
  for (const words of keywords) for (const word of words) addTo(spellings, word, 1);
  const byTerm = new Map<string, CloudWord>();
  for (const [word, documents] of heaviest(spellings, spellings.size)) {
    const term = termOf(word) || word;
    const known = byTerm.get(term);
    const others = known && { documents: known.documents + documents, forms: [...(known.forms ?? []), word] };
    byTerm.set(term, { word, documents, ...known, ...others });
  }
  return [...byTerm.values()].sort((a, b) => b.documents - a.documents).slice(0, limit);
}
