import type { Element, Page } from '../dom/index.ts';

/** TRS WCM, behind many Chinese government and news sites: the count of pages, this one's index, stem and extension. */
const TRS_CALL = /createPageHTML\(\s*["']?(\d+)["']?\s*,\s*["']?(\d+)["']?\s*,\s*["']([\w-]+)["']\s*,\s*["'](\w+)["']/;
/** The call has a script to itself, or shares one with the function that it calls. */
const MAX_SCRIPT_LENGTH = 4000;
const QUOTED_ADDRESS = /["']([\w./:%-]{1,300}\.(?:s?html?|php|aspx?|jsp)(?:\?[^"'\s]{0,300})?)["']/;

/** Where a link leads, also when only its script names the address: `onclick="location.href='list_2.html'"`. */
export function targetOf(page: Page, link: Element): string | undefined {
  const href = link.attr('href')?.trim();
  if (href && !/^(?:#|javascript:)/i.test(href)) return page.resolve(href);
  return page.resolve(`${href} ${link.attr('onclick')}`.match(QUOTED_ADDRESS)?.[1]);
}

/** The next page of a pager that a well-known script would draw. */
export function scriptedNext(page: Page): string | undefined {
  for (const { raw } of page.all('script')) {
    if (raw.length > MAX_SCRIPT_LENGTH) continue;
    const [, count, index, stem, extension] = raw.match(TRS_CALL) ?? [];
    if (Number(index) + 1 < Number(count)) return page.resolve(`${stem}_${Number(index) + 1}.${extension}`);
  }
  return undefined;
}
