import { words } from '../dom/index.ts';

/** How one address follows another in a series of pages. */
export interface PageStep {
  /** The page's number or offset in the first address, which a first page often leaves out. */
  from: number | undefined;
  to: number;
}

const SESSION = /[?&;](?:s|sid|phpsessid|jsessionid)=[\w.-]{16,}|[?&](?:utm_\w+|spm|from|fr|extra|ie)=[^&]*/gi;
/** Parts of an address that come and go between a first page and the next. */
const FILLER = words(`http https www index default list html htm shtml php asp aspx jsp page pages paged pageno pagenum
  pageindex p pg pn start offset st seite`);
const MAX_PAGE_DIGITS = 5;
/** Longer addresses carry state, not a page number. */
const MAX_URL_LENGTH = 1000;

/** Says in so many words that it is one page of several. */
export const PAGED_URL = /[/?&_-](?:page|paged|pg|pn|start|offset|seite)[a-z_]{0,6}[=/_-]?\d|(?:index|list)[_-]?\d/i;

function partsOf(url: string): string[] {
  const plain = url.slice(0, MAX_URL_LENGTH).replace(SESSION, '').toLowerCase();
  return (plain.match(/[a-z]+|\d+/g) ?? []).filter((part) => !FILLER.has(part));
}

const isPageNumber = (part: string | undefined): boolean => !!part && part.length <= MAX_PAGE_DIGITS && part < 'a';

/** The step between two addresses that differ only in one number, which goes up or is new. */
export function pageStep(current: string, next: string): PageStep | undefined {
  const [before, after] = [partsOf(current), partsOf(next)];
  const added = after.length - before.length;
  if (added !== 0 && added !== 1) return undefined;
  const at = after.findIndex((part, index) => part !== before[index]);
  if (!isPageNumber(after[at]) || after.slice(at + 1).join() !== before.slice(at + 1 - added).join()) return undefined;
  const step = { from: added ? undefined : Number(before[at]), to: Number(after[at]) };
  return step.from === undefined || step.from < step.to ? step : undefined;
}

/** Whether two addresses differ at most in their scheme, session or tracking parameters. */
export function isSamePage(a: string, b: string): boolean {
  const plain = (url: string): string =>
    url.replace(SESSION, '').replace(/^https?:\/\/(?:www\.)?|\/(?:index\.\w{3,5})?$/g, '');
  return plain(a) === plain(b);
}
