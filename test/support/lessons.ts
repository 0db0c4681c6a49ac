import { createShuffler } from '../../src/analyze/learn/linear.ts';

const WORDS = {
  sports: 'striker goalkeeper referee midfielder league coach stadium penalty',
  finance: 'shares investor dividend profit earnings lender inflation takeover',
  // A firm whose jargon the shipped model takes for the armed forces.
  jargon: 'zorvex quillon brigade squadron tarnel voskit plimsor ombrax',
};
const FILLER = 'monday people later morning several northern small plan week group local second'.split(' ');

/** Invented texts on one subject, each with different words. */
export function textsOn(subject: keyof typeof WORDS, count: number, seed = 1) {
  const shuffle = createShuffler(seed);
  return Array.from({ length: count }, () => ({
    text: shuffle([...shuffle(WORDS[subject].split(' ')).slice(0, 7), ...shuffle([...FILLER]).slice(0, 3)]).join(' '),
  }));
}
