import { RECENT_PRINTS } from '../../domain/grouping.ts';
import { FINGERPRINT_SIZE, type Fingerprint, overlap } from '../../text/fingerprint.ts';

/** A copy may be trimmed or padded: most of one text is in the other, and makes up more of that than a quotation. */
const CONTAINED = 0.78;
const SUBSTANTIAL = 0.25;

/** A text is found by any of this many of its hashes. Cut to a third, it keeps one of them 99 times in 100. */
const INDEXED_HASHES = 12;
const BUCKETS = 1 << 20;

/** 0 unless one text is a copy of the other, and then up to 2. */
export function sameness(a: Fingerprint, b: Fingerprint): number {
  const [ofA, ofB] = overlap(a, b);
  return Math.max(ofA, ofB) >= CONTAINED && Math.min(ofA, ofB) >= SUBSTANTIAL ? ofA + ofB : 0;
}

/** The latest documents' fingerprints, in a ring of fixed size. */
export class Copies {
  private readonly prints = new Int32Array(RECENT_PRINTS * FINGERPRINT_SIZE);
  private readonly lengths = new Uint8Array(RECENT_PRINTS);
  private readonly doubts = new Uint8Array(RECENT_PRINTS);
  private readonly documents = new Float64Array(RECENT_PRINTS);
  private readonly stories = new Float64Array(RECENT_PRINTS);
  /** For a hash, the last slot whose text had it. */
  private readonly slots = new Uint16Array(BUCKETS);
  private added = 0;

  add(id: number, story: number, print: Fingerprint, doubtful = false): void {
    const slot = this.added++ % RECENT_PRINTS;
    this.prints.set(print, slot * FINGERPRINT_SIZE);
    this.lengths[slot] = print.length;
    this.doubts[slot] = Number(doubtful);
    this.documents[slot] = id;
    this.stories[slot] = story;
    for (let at = 0; at < INDEXED_HASHES; at++) this.slots[(print[at] as number) % BUCKETS] = slot;
  }

  private isIndexedBy(slot: number, hash: number): boolean {
    for (let at = 0; at < INDEXED_HASHES; at++) if (this.prints[slot * FINGERPRINT_SIZE + at] === hash) return true;
    return false;
  }

  /** The document that a text is most nearly a copy of. */
  find(print: Fingerprint, doubtful = false): { id: number; story: number } | undefined {
    const slots = new Set<number>();
    for (const hash of print) {
      const slot = this.slots[hash % BUCKETS] as number;
      if (this.isIndexedBy(slot, hash) && !(doubtful && this.doubts[slot])) slots.add(slot);
    }
    let best = { slot: -1, score: 0 };
    for (const slot of slots) {
      const start = slot * FINGERPRINT_SIZE;
      const score = sameness(print, this.prints.subarray(start, start + (this.lengths[slot] as number)));
      if (score > best.score) best = { slot, score };
    }
    if (!best.score) return undefined;
    return { id: this.documents[best.slot] as number, story: this.stories[best.slot] as number };
  }

  forget(id: number): void {
    const slot = this.documents.indexOf(id);
    if (slot < 0) return;
    this.lengths[slot] = 0;
    this.documents[slot] = 0;
  }

  redirect(from: number, into: number): void {
    const used = this.stories.subarray(0, this.added);
    for (let slot = used.indexOf(from); slot >= 0; slot = used.indexOf(from, slot + 1)) used[slot] = into;
  }
}
