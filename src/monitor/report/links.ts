import type { Selection } from '../../domain/selection.ts';
import { formatDay } from '../../text/zone.ts';

export function appLink(appUrl: string, path: string, state: object = {}): string {
  const url = new URL(path, appUrl);
  for (const [name, values] of Object.entries(state)) {
    for (const value of [values ?? []].flat()) url.searchParams.append(name, String(value));
  }
  return url.href;
}

/** The app's Browse screen, showing a selection of whole days. */
export function browseLink(appUrl: string, { query, timezone, from, to, reprints, ...filters }: Selection): string {
  return appLink(appUrl, '/documents', {
    q: query,
    ...filters,
    from: from === undefined ? undefined : formatDay(timezone, from),
    until: to === undefined ? undefined : formatDay(timezone, to - 1),
    reprints: reprints === false ? 'none' : undefined,
  });
}
