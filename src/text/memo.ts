/** Remembers what `compute` gave for up to `limit` short texts, and starts afresh when it is full. */
export function memoize<T>(limit: number, compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= limit) known.clear();
      // A slice would keep its whole page alive.
      const copy = [...text].join('');
      value = compute(copy);
      known.set(copy, value);
    }
    return value;
  };
}
