import { termOf } from '../../text/terms.ts';
import { addTo, heaviest, type Sparse, unit } from '../sparse.ts';

const CENTRE_TERMS = 30;

/** A document's tenth keyword weighs about half of its first. */
const RANK_OFFSET = 4;

/** Documents as unit vectors of their keywords, with an inverted index. A document is known by its row. */
export class KeywordSpace {
  /** How each term was first spelt. */
  readonly words: string[] = [];
  readonly vectors: Sparse<number>[];
  private readonly postings: { rows: number[]; weights: number[] }[] = [];
  private readonly scores: Float64Array;

  constructor(keywords: string[][]) {
    const ids = new Map<string, number>();
    const idOf = (word: string): number => {
      const term = termOf(word) || word;
      if (!ids.has(term)) {
        ids.set(term, this.words.push(word) - 1);
        this.postings.push({ rows: [], weights: [] });
      }
      return ids.get(term) as number;
    };
    const lists = keywords.map((words) => [...new Set(words.map(idOf))]);
    for (const [row, terms] of lists.entries()) for (const term of terms) this.postings[term]?.rows.push(row);
    // What all of the selection says, such as a monitor's own name, tells nothing apart; nor does what one alone says.
    const worth = this.postings.map(
      ({ rows }) => Math.log((1.05 * lists.length) / rows.length) * (rows.length > 1 ? 1 : 0.5),
    );
    this.vectors = lists.map((terms) =>
      unit(terms.map((term, rank) => [term, (worth[term] as number) / Math.sqrt(rank + RANK_OFFSET)])),
    );
    for (const vector of this.vectors) for (const [term, weight] of vector) this.postings[term]?.weights.push(weight);
    this.scores = new Float64Array(lists.length);
  }

  centreOf(rows: number[]): Sparse<number> {
    const sum: Sparse<number> = new Map();
    for (const row of rows) for (const [term, weight] of this.vectors[row] ?? []) addTo(sum, term, weight);
    return unit(heaviest(sum, CENTRE_TERMS));
  }

  /** The rows whose cosine with `centre` is at least `least`, each with that cosine. */
  near(centre: Sparse<number>, least: number): [row: number, cosine: number][] {
    const { scores } = this;
    const touched: number[] = [];
    for (const [term, weight] of centre) {
      const { rows = [], weights = [] } = this.postings[term] ?? {};
      for (let at = 0; at < rows.length; at++) {
        const row = rows[at] as number;
        if (!scores[row]) touched.push(row);
        scores[row] = (scores[row] as number) + weight * (weights[at] as number);
      }
    }
    const found: [number, number][] = [];
    for (const row of touched) {
      if ((scores[row] as number) >= least) found.push([row, scores[row] as number]);
      scores[row] = 0;
    }
    return found;
  }
}
