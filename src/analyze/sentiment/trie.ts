/** The numbers in a slot: a node, a key, and the node that it leads to. */
const WIDTH = 3;

/** Values by sequences of 32-bit keys. Its edges share one array, as a Map for each node misses the cache at every step. */
export class Trie<Value> {
  /** By node. The root is 0, which also stands for no node. */
  readonly values: (Value | undefined)[] = [undefined];
  private bits = 10;
  private edges = new Int32Array(WIDTH << this.bits);

  private slotOf(node: number, key: number): number {
    const { edges } = this;
    let slot = WIDTH * (Math.imul(key ^ (node << 13), 0x9e3779b1) >>> (32 - this.bits));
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
    return this.edges[this.slotOf(node, key) + 2] as number;
  }

  /** Sets a sequence's value unless it has one, and tells whether it did. */
  add(keys: number[], value: Value): boolean {
    let node = 0;
    for (const key of keys) {
      if (2 * this.values.length > 1 << this.bits) this.grow();
      if (!this.next(node, key)) this.edges.set([node, key, this.values.push(undefined) - 1], this.slotOf(node, key));
      node = this.next(node, key);
    }
    this.values[node] ??= value;
    return this.values[node] === value;
  }
}
