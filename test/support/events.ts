import type { Draft } from './documents.ts';

/** Invented words, the same for the same seed. */
export function words(seed: number, count: number, vocabulary = 1e6) {
  let state = seed * 7919 + 17;
  return Array.from({ length: count }, () => {
    state = (state * 48271) % 2147483647;
    const digits = (((state % vocabulary) + 1) * 104729).toString(20);
    return `${[...digits].map((digit) => 'bcdfghjklmnpqrtvwxzo'[Number.parseInt(digit, 20)]).join('')}k`;
  });
}

/** One outlet's own report of an event: the event's words, among as many that are its own. */
export function report(event: number, outlet: number, published = `2024-03-05T${10 + (outlet % 12)}:00:00Z`) {
  const core = words(event, 12);
  const own = words(1e5 + event * 1000 + outlet, 36);
  const sentences = [0, 1, 2].map((n) => {
    const mixed = core.flatMap((word, at) => [word, own[n * 12 + at]]);
    return `Then ${mixed.join(' ')}.`;
  });
  const title = [...core.slice(0, 4), own[0]].join(' ');
  return {
    key: `${event}-${outlet}`,
    site: `outlet${outlet}.test`,
    title,
    text: sentences.join(' '),
    published,
  } satisfies Draft;
}
