/**
 * The router's own format is JSON, which would strip the quotes from `"a phrase"` and turn `007` into a number. Here
 * every value is text, and a list repeats its key.
 */
export function parseSearch(search: string): Record<string, string | string[]> {
  const params = new URLSearchParams(search);
  return Object.fromEntries(
    [...params].map(([name, value]) => [name, params.getAll(name).length > 1 ? params.getAll(name) : value]),
  );
}

export function stringifySearch(state: Record<string, unknown>): string {
  const pairs = Object.entries(state).flatMap(([name, values]) =>
    [values].flat().flatMap((value) => (value === undefined ? [] : [[name, String(value)]])),
  );
  return pairs.length ? `?${new URLSearchParams(pairs)}` : '';
}

/** A value from the URL as a list, or nothing if it has none. With `allowed`, other values are dropped. */
export function listFrom<T extends string = string>(value: unknown, allowed?: readonly T[]): T[] | undefined {
  const given = [value ?? []].flat().map(String) as T[];
  const kept = given.filter((each) => each && (allowed?.includes(each) ?? true));
  return kept.length ? kept : undefined;
}

export function idsFrom(value: unknown): number[] | undefined {
  return listFrom(listFrom(value)?.filter((each) => /^[1-9]\d{0,14}$/.test(each)))?.map(Number);
}
