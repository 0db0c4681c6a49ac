/** The numbers in a slot: a node, a key, and the node that it leads to. */
const WIDTH = 3;
const CHARACTERS = 0x10000;
const HINT_BITS = 18;

const hashOf = (node: number, key: number): number => Math.imul(key ^ (node << 13), 0x9e3779b1);
const isFirst = (node: number, key: number): boolean => !node && key >>> 0 < CHARACTERS;

/** Values by sequences of 32-bit keys. Its edges share one array, as a Map for each node misses the cache at every step. */
export class Trie<Value> {
  /** By node. The root is 0, which also stands for no node. */
  readonly values: (Value | undefined)[] = [undefined];
  private bits = 10;
  private edges = new Int32Array(WIDTH << this.bits);
  /** The root's edges, for keys that are characters: every step of a text begins here. */
  private readonly firsts = new Int32Array(CHARACTERS);
  /** A bit for each edge, by its hash. Most steps lead nowhere, and this tells so from within the cache. */
  private readonly hints = new Uint8Array(1 << (HINT_BITS - 3));

  private slotOf(node: number, key: number): number {
    const { edges } = this;
    let slot = WIDTH * (hashOf(node, key) >>> (32 - this.bits));
    while (edges[slot + 2] && (edges[slot] !== node || edges[slot + 1] !== key)) slot = (slot + WIDTH) % edges.length;
    return slot;
  }

  private grow(): void {
    const old = this.edges;
    this.edges = new Int32Array(WIDTH << ++this.bits);
    for (let slot = 0; slot < old.length; slot += WIDTH) {
      if (!old[slot + 2]) continue;
      this.edges.set(old.subarray(slot, slot + WIDTH), this.slotOf(old[slot] as number, old[slot + 1] as number));
    }
  }

  next(node: number, key: number): number {
    if (isFirst(node, key)) return this.firsts[key] as number;
    const hint = hashOf(node, key) >>> (32 - HINT_BITS);
    if (!((this.hints[hint >> 3] as number) & (1 << (hint & 7)))) return 0;
    return this.edges[this.slotOf(node, key) + 2] as number;
  }

  private branch(node: number, key: number): number {
    const child = this.values.push(undefined) - 1;
    if (isFirst(node, key)) this.firsts[key] = child;
    else {
      if (2 * child > 1 << this.bits) this.grow();
      const hint = hashOf(node, key) >>> (32 - HINT_BITS);
      (this.hints[hint >> 3] as number) |= 1 << (hint & 7);
      this.edges.set([node, key, child], this.slotOf(node, key));
    }
    return child;
  }

  /** Sets a sequence's value unless it has one, and tells whether it did. */
  add(keys: number[], value: Value): boolean {
    let node = 0;
    for (const key of keys) node = this.next(node, key) || this.branch(node, key);
    this.values[node] ??= value;
    return this.values[node] === value;
  }
}
