import { pick, roll } from '../../src/demo/dice.ts';

const SYLLABLES = ['ka', 'lo', 'mi', 'ru', 'ta', 'vo', 'zu', 'no', 'pa', 'di'];

/** An invented word that the stemmer leaves alone. */
export const inventedWord = (n: number) =>
  `${[...String(1000 + n)].map((digit) => SYLLABLES[Number(digit)]).join('')}k`;

/** An invented article. A third of its words are its subject's own, and the rest are common to all subjects. */
export function articleOn(subject: number, n: number) {
  const word = (at: number, own: boolean) =>
    inventedWord(
      own ? 1000 + 40 * subject + roll(`${subject} ${n} ${at}`, 0, 29) : roll(`${subject} ${n} ${at}`, 0, 899),
    );
  const sentence = (from: number, length: number) =>
    Array.from({ length }, (_, at) => word(from + at, at % 3 === 0)).join(' ');
  const paragraphs = [10, 40, 70].map(
    (from) => `${pick(`${n}`, ['The', 'A'])} ${sentence(from, 15)}, and ${sentence(from + 15, 15)}.`,
  );
  return { title: sentence(0, 7), text: paragraphs.join('\n'), label: String(subject) };
}
