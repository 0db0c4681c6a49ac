/** A word in an alphabet that has capitals. */
const WORD = /[\p{Lu}\p{Ll}\p{N}]+(?:['’]\p{Ll}+)?/gu;

/** How some texts most often write each word, under the key that `keyOf` gives its lower case. A tie goes to that. */
export function commonestSpellings(texts: string[], keyOf = (word: string): string => word): Map<string, string> {
  const uses = new Map<string, number>();
  for (const text of texts) for (const word of text.match(WORD) ?? []) uses.set(word, (uses.get(word) ?? 0) + 1);
  const merit = ([word, count]: [string, number]): number => count + (word === word.toLowerCase() ? 0.5 : 0);
  // Of entries with one key, a map keeps the last.
  return new Map([...uses].sort((a, b) => merit(a) - merit(b)).map(([word]) => [keyOf(word.toLowerCase()), word]));
}

/** Keywords are kept in lower case. This gives names their capitals back, from the texts that they came from. */
export function respell(words: string[], texts: string[]): string[] {
  const spellings = commonestSpellings(texts);
  return words.map((word) => spellings.get(word) ?? word);
}
