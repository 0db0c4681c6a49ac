import { digestOf, prepareDocument } from '../../crawl/prepare.ts';
import { parseUrl, siteOf, urlKey } from '../../crawl/url.ts';
import type { ImportedRow } from '../../domain/import.ts';
import { contentOf } from '../../exchange/read/content.ts';
import type { Row } from '../../exchange/read/rows.ts';
import { languageOf } from '../../extract/language.ts';

/** Up to the seconds. The offset may come from a setting, and a row stays the same row when that changes. */
const WALL_CLOCK_LENGTH = 19;

function prepareRow(row: Row, timezone: string): ImportedRow {
  const { content, ...details } = contentOf(row);
  const { kind, url, title = '', text, published, author, source, thread } = content;
  const { externalId, extra = {} } = details;
  // Without an id, the user's own columns may be all that tells two rows apart.
  const own =
    externalId ??
    Object.entries(extra)
      .map(([name, value]) => `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`)
      .sort();
  const said = [own, kind, url, title, text, published?.slice(0, WALL_CLOCK_LENGTH), author, source, thread];
  const fingerprint = digestOf(JSON.stringify(said));
  const address = url ? parseUrl(url) : undefined;
  const key = address && kind === 'article' ? urlKey(address) : `import:${fingerprint}`;
  const site = content.site ?? (address && siteOf(address));
  const lang = content.lang ?? languageOf(`${title}\n${text}`);
  return {
    number: row.number,
    fingerprint,
    document: prepareDocument(key, { ...content, site, lang }, timezone),
    ...details,
  };
}

export function prepareRows(rows: Row[], timezone: string): ImportedRow[] {
  return rows.map((row) => prepareRow(row, timezone));
}
