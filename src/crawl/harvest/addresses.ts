import { HOME_URL, PROFILE_URL, THREAD_URL } from '../../extract/records/urls.ts';
import { cleanUrl } from '../url.ts';

/** A long id, a date or a slug of several words. Sections and boards have none. */
const STORY = /\d{5}|\d{4}[/-]\d\d?[/-]\d\d?\D.|(?:-[^/-]{1,30}){4}/;

const SERVICE =
  /[/=](?:log(?:in|out|ging)|sign-?(?:in|up)|register|search|posting|newreply|memberlist|ucp|attachment|print(?:able|thread|page)?)(?:$|[/&?;]|\.(?:php|aspx?|s?html?))/i;
const OTHER_VIEW = /[?&;](?:orderby|order|sort|sortby|filter|authorid|ordertype|goto|sk|sd|direction)=/i;
const FILE = /\.(?:jpe?g|png|gif|webp|svg|mp[34]|zip|rar|exe|apk|pdf|docx?|xlsx?|pptx?|css|js)$/i;

const PAGE_PARAMETER = /^(?:page|pg|pn|paged|pageno|pagenum|start|offset|st)=\d*$/i;

export const isStoryLike = (url: URL): boolean => STORY.test(url.pathname + url.search);
export const isHome = (url: URL): boolean => HOME_URL.test(cleanUrl(url));
export const isFile = (url: URL): boolean => FILE.test(url.pathname);

/** A profile, a login, a print view, another sort order: nothing that is not also somewhere else. */
export function isDetour({ pathname, search }: URL): boolean {
  const address = pathname + search;
  // A thread's slug may end in any word.
  const telling = THREAD_URL.test(address) ? search : address;
  return OTHER_VIEW.test(search) || SERVICE.test(telling) || PROFILE_URL.test(telling);
}

/** The address of the first page of a thread or a board, as forum engines number them. */
export function firstPageOf(url: URL): string {
  const [path = '', query = ''] = cleanUrl(url).split(/\?(.*)/s);
  const kept = query.split('&').filter((pair) => pair && !PAGE_PARAMETER.test(pair));
  const first = path
    .replace(/(\/(?:thread|forum)-\d+-)\d+(?=(?:-\d+)?\.html$)/, (_, start) => `${start}1`)
    .replace(/\/page[-/]?\d+\/?$/, '/');
  return `${first}${kept.length ? `?${kept.join('&').replace(/^((?:topic|board)=\d+)\.\d+/, '$1.0')}` : ''}`;
}

/** The folder that a section's pages are in. */
export function folderOf({ origin, pathname }: URL): string {
  return origin + (/\.\w+$/.test(pathname) ? pathname.replace(/[^/]*$/, '') : pathname.replace(/\/?$/, '/'));
}
