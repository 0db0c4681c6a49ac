/** The item with the highest score; the first of equals. */
export function maxBy<T>(items: Iterable<T>, scoreOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let top = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > top) [best, top] = [item, score];
  }
  return best;
}

export function sumBy<T>(items: readonly T[], amountOf: (item: T) => number | boolean): number {
  return items.reduce((sum, item) => sum + Number(amountOf(item)), 0);
}

/** The items of a sorted array whose place is from `start` up to but not including `end`. */
export function between<T>(items: readonly T[], placeOf: (item: T) => number, start: number, end: number): T[] {
  const firstFrom = (place: number): number => {
    let [low, high] = [0, items.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (placeOf(items[middle] as T) < place) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return items.slice(firstFrom(start), firstFrom(end));
}
