import { sameSite } from '../scope.ts';
import { cleanUrl, parseUrl } from '../url.ts';
import { isHome } from './addresses.ts';

/** Parameters that choose a view of a page, or say where its reader came from. */
const VIEW = /^(?:ref\w*|from|src|source|via|share\w*|amp|output\w*|print|view|mobile|campaign|channel|ts|_)$/i;
const VIEW_STEP = /^(?:amp|print|m|mobile|index)$/i;

/** The parts of an address that may tell one article from another, in order. */
function namesIn(url: URL): string[] {
  const { pathname, searchParams } = new URL(cleanUrl(url));
  const steps = pathname.split('/').map((step) => step.replace(/(?:\.amp)?\.\w{2,5}$/, ''));
  const values = [...searchParams].flatMap(([name, value]) => (VIEW.test(name) ? [] : value || name));
  return [...steps.filter((step) => step && !VIEW_STEP.test(step)).slice(-1), ...values];
}

const idIn = (name: string): string => name.match(/^\D*(\d{3,})\D*$/)?.[1] ?? name;

/**
 * What a page's canonical address is worth. Faulty templates name the front page, the section or one fixed article on
 * every page, so it is `sure` only if both addresses name the same thing.
 */
export function canonicalOf(url: URL, claimed: string | undefined): { url: URL; sure: boolean } | undefined {
  const canonical = parseUrl(claimed ?? '');
  if (!canonical || canonical.href === url.href || !sameSite(url, canonical) || isHome(canonical)) return undefined;
  // Written without its scheme, it has resolved to an address below the page's own.
  if (canonical.pathname.includes(`/${url.hostname}/`)) return undefined;
  const [own, other] = [namesIn(url).map(idIn), namesIn(canonical).map(idIn)];
  const ids = (names: string[]): string => names.filter((name) => /^\d+$/.test(name)).join();
  const samePath = url.pathname === canonical.pathname;
  // A bare name or a small number may come again in every folder.
  const telling = /\d{3}|-.+-/.test(other.join('/'));
  const sure =
    own.join() === other.join()
      ? samePath || telling
      : telling && !!ids(own) && ids(own) === ids(other) && own.length <= 2 && !samePath;
  // A counter may start again in each day's folder.
  const folders = [url, canonical].map(({ pathname }) => pathname.replace(/[^/]*\/?$/, '').replace(/\D/g, ''));
  return { url: canonical, sure: sure && (folders[0] === folders[1] || folders.includes('')) };
}
