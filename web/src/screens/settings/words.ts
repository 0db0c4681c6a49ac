/** The words or phrases in a typed list. Spaces stay, since a phrase has them. */
export function phrasesIn(text = ''): string[] {
  return [...new Set(text.split(/[\n\t,，;；、]/).map((phrase) => phrase.trim()))].filter(Boolean);
}
