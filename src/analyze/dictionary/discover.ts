import type { Discovery } from '../../domain/dictionary.ts';
import { fold } from '../../text/fold.ts';
import { jieba } from '../../text/jieba.ts';
import { addTo, type Sparse } from '../sparse.ts';

const MIN_DOCUMENTS = 5;

/** In bits. */
const MIN_COHESION = 9;
const MIN_VARIETY = 1.5;

/** Two known words are a phrase and not a word, unless each seldom comes without the other. */
const MIN_COMPOUND_SHARE = 0.7;

const MAX_PIECES = 5;
const MAX_CHARACTERS = 6;

/** Characters that join or count words, and so mark a phrase when they stand alone in a candidate. */
const GRAMMAR = new Set(
  '的了着过是在与或及把被将对从向于为以由让给就也都还又才而但并且不没很更最较已再这那该其此各每某我你他她它们个之所等中上下里内外前后时年月日号有到说称第一二两三四五六七八九十百千万亿多吗呢吧啊',
);

/** A run of Han characters between marks, as the dictionary alone cuts it: what it lacks falls into pieces. */
interface Clause {
  document: number;
  pieces: string[];
}

/** Where a candidate stands. */
interface Place {
  clause: Clause;
  at: number;
}

/** A clause that comes again is a reprint's or a site's standing notice, and no new evidence. */
function clausesOf(texts: string[]): Clause[] {
  const seen = new Set<string>();
  return texts.flatMap((text, document) =>
    (fold(text).match(/[\u3400-\u9fff]+/g) ?? []).flatMap((run) => {
      if (seen.has(run)) return [];
      seen.add(run);
      return { document, pieces: jieba().cut(run, false) };
    }),
  );
}

/** The end of a clause is a different neighbour each time. */
function varietyOf(places: Place[], offset: number): number {
  const neighbours: Sparse<string | number> = new Map();
  for (const [index, { clause, at }] of places.entries()) addTo(neighbours, clause.pieces[at + offset] ?? index, 1);
  return neighbours.values().reduce((sum, n) => sum - (n / places.length) * Math.log2(n / places.length), 0);
}

/** The places, grouped by the `length` pieces that begin there, for the groups that are frequent enough. */
function frequent(places: Iterable<Place>, length: number): Place[][] {
  const groups = new Map<string, Place[]>();
  for (const place of places) {
    const piece = place.clause.pieces[place.at + length - 1];
    if (piece && !GRAMMAR.has(piece) && !groups.get(piece)?.push(place)) groups.set(piece, [place]);
  }
  return [...groups.values()].filter((group) => group.length >= MIN_DOCUMENTS);
}

function* everyPlace(clauses: Clause[]): Generator<Place> {
  for (const clause of clauses) for (let at = 0; at < clause.pieces.length; at++) yield { clause, at };
}

/** The Chinese words in some texts that this thread's dictionary lacks, the most widely used first. */
export function discoverWords(texts: string[]): Discovery[] {
  const clauses = clausesOf(texts);
  const total = clauses.reduce((sum, { pieces }) => sum + pieces.length, 0);
  const counts = new Map<string, number>();
  const found: Discovery[] = [];

  function judge(pieces: string[], places: Place[]): void {
    const word = pieces.join('');
    counts.set(word, places.length);
    if (pieces.length < 2 || word.length > MAX_CHARACTERS) return;
    const splits = pieces
      .slice(1)
      .map((_, at) =>
        [pieces.slice(0, at + 1), pieces.slice(at + 1)].map((part) => counts.get(part.join('')) ?? places.length),
      );
    // At its weakest joint.
    const cohesion = Math.log2(
      (places.length * total) / Math.max(...splits.map(([left = 1, right = 1]) => left * right)),
    );
    const isPhrase = pieces.some(
      (piece) => piece.length > 1 && places.length < MIN_COMPOUND_SHARE * (counts.get(piece) ?? 0),
    );
    if (cohesion < MIN_COHESION || isPhrase) return;
    const documents = new Set(places.map(({ clause }) => clause.document)).size;
    const variety = Math.min(varietyOf(places, -1), varietyOf(places, pieces.length));
    if (documents >= MIN_DOCUMENTS && variety >= MIN_VARIETY) found.push({ word, documents, cohesion, variety });
  }

  // Only what is frequent can begin something longer that is.
  let groups = frequent(everyPlace(clauses), 1);
  for (let length = 1; length <= MAX_PIECES; length++) {
    for (const places of groups) {
      const { clause, at } = places[0] as Place;
      judge(clause.pieces.slice(at, at + length), places);
    }
    groups = groups.flatMap((places) => frequent(places, length + 1));
  }
  return found.sort((a, b) => b.documents - a.documents);
}
