import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { FrequencyChange, Vector } from '../../domain/grouping.ts';
import { hash } from '../../text/hash.ts';
import { cutoff, entryOf, isHanTerm, TERMS, termFor, termIn, weightIn } from './vector.ts';

/** Counts are whole numbers of these parts of a document, so that they sum exactly in any order. */
const PARTS = 64;

/** The table's last two counts are of documents: those not in Chinese, and those in it. */
const totalFor = (term: number): number => TERMS + Number(isHanTerm(term));

/** Before any has come, English stands as if this many ordinary articles had, and Chinese as if a few had. */
const PRIOR_DOCUMENTS = { english: 310, han: 10 };

/** A story's nth document counts as n to this power, so that a big event does not make its own words look common. */
const CROWD_POWER = -0.8;

/** All counts are halved when a language passes this many documents, so that old usage fades. */
const MEMORY_DOCUMENTS = 200_000;

/** Deltas are summed into a new snapshot after about 10,000 articles. */
const ENTRIES_PER_SNAPSHOT = 1_500_000;

/** In a frozen store, a language with fewer documents than this still learns: with none, no word would stand out. */
const FROZEN_DOCUMENTS = 1000;

const MIN_IDF = 0.05;

/** In how many documents each term has occurred. */
export class Frequencies {
  private counts: Int32Array = new Int32Array(TERMS + 2);
  /** The logarithm of each count, over that of a count of none. */
  private readonly logs = new Float32Array(TERMS + 2);
  private delta: number[] = [];
  private sinceSnapshot = 0;
  private values = new Float64Array(1024);

  constructor() {
    const path = createRequire(import.meta.url).resolve('#root/models/stories/english.json');
    const shares: Record<string, number> = JSON.parse(readFileSync(path, 'utf8'));
    for (const [term, share] of Object.entries(shares))
      this.add(termFor(hash(term), false), Math.round(share * PRIOR_DOCUMENTS.english * PARTS));
    this.add(TERMS, PRIOR_DOCUMENTS.english * PARTS);
    this.add(TERMS + 1, PRIOR_DOCUMENTS.han * PARTS);
  }

  private add(term: number, parts: number): void {
    const count = (this.counts[term] as number) + parts;
    this.counts[term] = count;
    this.logs[term] = Math.log(1 + (2 * count) / PARTS);
  }

  private replace(counts: Int32Array): void {
    this.counts = counts;
    for (let term = 0; term < counts.length; term++) this.add(term, 0);
  }

  private idfBy(term: number, log: number): number {
    return Math.max(MIN_IDF, (this.logs[totalFor(term)] as number) - log);
  }

  /** A term's inverse document frequency. */
  idf(term: number): number {
    return this.idfBy(term, this.logs[term] as number);
  }

  /** An entry's TF-IDF. */
  worth(entry: number): number {
    return weightIn(entry) * this.idf(termIn(entry));
  }

  /** Of each entry, until the next call. In a loop of their own, the look-ups wait for memory together and not in turn. */
  worths(vector: Vector): Float64Array {
    if (this.values.length < vector.length) this.values = new Float64Array(2 * vector.length);
    const { values, logs } = this;
    for (let at = 0; at < vector.length; at++) values[at] = logs[termIn(vector[at] as number)] as number;
    for (let at = 0; at < vector.length; at++) {
      const entry = vector[at] as number;
      values[at] = weightIn(entry) * this.idfBy(termIn(entry), values[at] as number);
    }
    return values.subarray(0, vector.length);
  }

  /** The least worth among a vector's `count` best entries. */
  bar(vector: Vector, count: number): number {
    return cutoff(this.worths(vector), count);
  }

  /** Counts a document that is the `nth` of its story. */
  learn(vector: Vector, nth: number, frozen: boolean): void {
    if (!vector.length) return;
    const total = totalFor(termIn(vector[0] as number));
    if (frozen && (this.counts[total] as number) >= FROZEN_DOCUMENTS * PARTS) return;
    const parts = Math.ceil(PARTS * nth ** CROWD_POWER);
    for (let at = 0; at <= vector.length; at++) {
      const term = at < vector.length ? termIn(vector[at] as number) : total;
      this.add(term, parts);
      this.delta.push(entryOf(term, parts));
    }
    if ((this.counts[total] as number) < MEMORY_DOCUMENTS * PARTS) return;
    this.replace(this.counts.map((count) => count >> 1));
    this.sinceSnapshot = ENTRIES_PER_SNAPSHOT;
  }

  /** What has been learnt since the last call, for the store. */
  takeChange(): FrequencyChange {
    const { delta } = this;
    this.delta = [];
    this.sinceSnapshot += delta.length;
    if (this.sinceSnapshot < ENTRIES_PER_SNAPSHOT) return { whole: false, data: Int32Array.from(delta) };
    this.sinceSnapshot = 0;
    return { whole: true, data: this.counts.slice() };
  }

  apply({ whole, data }: FrequencyChange): void {
    if (whole) this.replace(data);
    // The two totals use the sign bit.
    else for (const entry of data) this.add(termIn(entry) & (2 * TERMS - 1), weightIn(entry));
    this.sinceSnapshot = whole ? 0 : this.sinceSnapshot + data.length;
  }
}
