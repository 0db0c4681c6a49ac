import { type Page, parseHtml } from '../dom/index.ts';

const CDATA_MARK = /<!\[CDATA\[|\]\]>/g;

/**
 * Hanweb, behind many Chinese government sites, ships a list's rows as XML in a script, for another script to draw.
 * Gives the page with the rows drawn, or else the page itself.
 */
export function withEmbeddedRows(page: Page): Page {
  const store = page
    .all('script')
    .find((script) => script.attr('type') === 'text/xml' && script.raw.includes('<recordset>'));
  if (!store) return page;
  const records = store.raw.slice(store.raw.indexOf('<recordset>')).replace(CDATA_MARK, '');
  const rows = records.replace(/<\/?(?:record|recordset|datastore)>/g, '');
  return parseHtml(`${page.html.slice(0, store.offset)}<div>${rows}</div>${page.html.slice(store.offset)}`, page.url);
}
