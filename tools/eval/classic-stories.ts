import { isMainlyHan, segment, tag } from '../../src/text/segment.ts';
import { termsOf } from '../../src/text/terms.ts';

type Weights = Map<string, number>;

/** English has no tagger here, so all its words but stop words stand in for nouns and verbs. */
function nounsAndVerbs(title: string): string[] {
  if (!isMainlyHan(title)) return termsOf(segment(title));
  return termsOf(tag(title).flatMap(({ word, tag }) => (/^(n|v|eng)/.test(tag) ? word : [])));
}

function vectorsOf(titles: string[]): Weights[] {
  const words = titles.map((title) => [...new Set(nounsAndVerbs(title))]);
  const frequencies: Weights = new Map();
  for (const word of words.flat()) frequencies.set(word, (frequencies.get(word) ?? 0) + 1);
  return words.map((own) => {
    const weights = own.map((word) => Math.log(titles.length / (frequencies.get(word) ?? 1)));
    const length = Math.hypot(...weights) || 1;
    return new Map(own.map((word, at) => [word, (weights[at] as number) / length]));
  });
}

function singlePass(vectors: Weights[], threshold: number): number[] {
  const squares: number[] = [];
  const postings = new Map<string, Map<number, number>>();
  return vectors.map((vector) => {
    const products = new Map<number, number>();
    for (const [word, weight] of vector)
      for (const [story, sum] of postings.get(word) ?? [])
        products.set(story, (products.get(story) ?? 0) + weight * sum);
    let [best, highest] = [squares.length, threshold];
    for (const [story, product] of products) {
      const cosine = product / Math.sqrt(squares[story] as number);
      if (cosine > highest) [best, highest] = [story, cosine];
    }
    squares[best] = (squares[best] ?? 0) + 2 * (products.get(best) ?? 0) + 1;
    for (const [word, weight] of vector) {
      const sums = postings.get(word) ?? new Map<number, number>();
      postings.set(word, sums.set(best, (sums.get(best) ?? 0) + weight));
    }
    return best;
  });
}

/** The classic method: one pass over the nouns and verbs of titles, by cosine. Gives each row's story for each threshold. */
export function groupByTitles(rows: { title?: string }[], thresholds: number[]): number[][] {
  const vectors = vectorsOf(rows.map(({ title }) => title ?? ''));
  return thresholds.map((threshold) => singlePass(vectors, threshold));
}
