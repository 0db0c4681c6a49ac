export interface Page<T> {
  items: T[];
  number: number;
  count: number;
  /** The path of any page of the same list. */
  pathOf(number: number): string;
}

/** One page of a list, if the list has it. The first always exists. */
export function pageOf<T>(all: T[], size: number, number: number, pathOf: Page<T>['pathOf']): Page<T> | undefined {
  const count = Math.max(1, Math.ceil(all.length / size));
  if (!(number >= 1 && number <= count)) return undefined;
  return { items: all.slice((number - 1) * size, number * size), number, count, pathOf };
}
