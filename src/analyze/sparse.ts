/** A vector of which only the parts that are not zero are kept. */
export type Sparse<Key> = Map<Key, number>;

export function addTo<Key>(vector: Sparse<Key>, key: Key, weight: number): void {
  vector.set(key, (vector.get(key) ?? 0) + weight);
}

export function heaviest<Key>(vector: Sparse<Key>, count: number): [Key, number][] {
  return [...vector].sort((a, b) => b[1] - a[1]).slice(0, count);
}

export function unit<Key>(entries: [Key, number][]): Sparse<Key> {
  const length = Math.sqrt(entries.reduce((sum, [, weight]) => sum + weight ** 2, 0)) || 1;
  return new Map(entries.map(([key, weight]) => [key, weight / length]));
}

/** The cosine, if both are of unit length. */
export function dot<Key>(a: Sparse<Key>, b: Sparse<Key>): number {
  let sum = 0;
  for (const [key, weight] of a) sum += weight * (b.get(key) ?? 0);
  return sum;
}
