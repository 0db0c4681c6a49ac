import { digestOf } from '../../crawl/prepare.ts';
import type { ImportedPage } from '../../domain/import.ts';
import type { FilePage } from '../../exchange/read/pages.ts';
import { pack } from '../../net/body.ts';

/** Makes pages ready for the archive. One that comes again with another charset is read again. */
export function preparePages(pages: FilePage[]): ImportedPage[] {
  return pages.map((page) => ({
    ...page,
    ...pack(page.body, page.encoding),
    fingerprint: digestOf(`${page.url}\n${page.contentType}\n${digestOf(page.body)}`),
  }));
}
