import { Copies } from '../../src/analyze/stories/copies.ts';
import { fingerprint } from '../../src/text/fingerprint.ts';

const part = (text: string, from: number, to: number): string => text.slice(from * text.length, to * text.length);

/** Alters each of some real articles, and gives the share that is then rightly taken, or not taken, for a copy. */
export function findPlantedCopies(texts: string[]): Record<string, number> {
  const copies = new Copies();
  for (const [at, text] of texts.entries()) {
    const print = fingerprint(text);
    if (print) copies.add(at + 1, at + 1, print);
  }
  function shareFound(alter: (text: string, stranger: string) => string): number {
    // Reversed, a text is a stranger to every other.
    const prints = texts.map((text) => fingerprint(alter(text, [...text].reverse().join(''))));
    return prints.filter((print) => print && copies.find(print)).length / texts.length;
  }
  return {
    trimmed: shareFound((text) => part(text, 0.1, 0.6)),
    padded: shareFound((text, stranger) => part(stranger, 0, 0.2) + text + part(stranger, 0.2, 0.5)),
    'quote-apart': 1 - shareFound((text, stranger) => part(text, 0, 0.3) + part(stranger, 0, 0.7)),
  };
}
