/** A sentence as it was written, and where it starts and ends in its text. */
export interface Sentence {
  text: string;
  start: number;
  end: number;
}

/** A text with no full stops is cut into pieces of this many characters. */
const MAX_SENTENCE = 500;

/** Chinese stops end a sentence anywhere. Latin ones need a space, and then no small letter, or else Han. */
const END =
  /\n|[。！？]{1,9}[”’」』）)]{0,3}|[.!?…]{1,9}["'”’)\]]{0,3}(?=\s+[^\sa-z]|\s*$)|[!?]{1,9}(?=[\u3400-\u9fff])/g;

/** An initial, a list's number or a short form, whose full stop ends nothing. */
const SHORT_FORM =
  /(?:\b(?:[A-Z]|Mrs?|Ms|Dr|Prof|Sen|Rep|Gov|Gen|Lt|Col|Sgt|Rev|St|Mt|Jr|No|vs?|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)|^\s*\d{1,2})$/;

/** The sentences of a text, in order. It reads only as far as the caller does. */
export function* sentencesOf(text: string): Generator<Sentence> {
  let from = 0;
  function* until(to: number): Generator<Sentence> {
    while (from < to) {
      const piece = text.slice(from, Math.min(to, from + MAX_SENTENCE));
      const trimmed = piece.trim();
      const start = from + piece.length - piece.trimStart().length;
      from += piece.length;
      if (trimmed) yield { text: trimmed, start, end: start + trimmed.length };
    }
  }
  for (const { 0: stop, index } of text.matchAll(END)) {
    if (stop === '.' && SHORT_FORM.test(text.slice(Math.max(from, index - 6), index))) continue;
    yield* until(index + stop.length);
  }
  yield* until(text.length);
}
