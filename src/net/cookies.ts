import { isIP } from 'node:net';

interface Cookie {
  pair: string;
  domain: string;
  withSubdomains: boolean;
  path: string;
  secure: boolean;
}

/** Cookies for one chain of redirects: consent and session gates set one, then send the visitor back. */
export interface CookieJar {
  /** Takes a response's `set-cookie` values, one to a line. */
  store(url: URL, setCookie: string): void;
  /** The `cookie` header for an address; empty if there is none. */
  headerFor(url: URL): string;
}

function isUnder(hostname: string, domain: string): boolean {
  return hostname === domain || (hostname.endsWith(`.${domain}`) && !isIP(hostname));
}

function split(text: string): [name: string, value: string] {
  const [name = '', ...rest] = text.split('=');
  return [name.trim(), rest.join('=').trim()];
}

/** RFC 6265, 5.4. */
function appliesTo({ hostname, pathname, protocol }: URL, cookie: Cookie): boolean {
  return (
    (cookie.withSubdomains ? isUnder(hostname, cookie.domain) : hostname === cookie.domain) &&
    `${pathname}/`.startsWith(cookie.path.replace(/\/?$/, '/')) &&
    (!cookie.secure || protocol === 'https:')
  );
}

export function createCookieJar(): CookieJar {
  const cookies = new Map<string, Cookie>();

  /** RFC 6265, 5.2 and 5.3. */
  function storeOne(url: URL, line: string): void {
    const [[name, value] = ['', ''], ...rest] = line.split(';').map(split);
    const attributes = new Map(rest.map(([key, text]) => [key.toLowerCase(), text]));
    const domain = attributes.get('domain')?.replace(/^\./, '').toLowerCase();
    if (!name || (domain && !isUnder(url.hostname, domain))) return;
    const givenPath = attributes.get('path');
    const cookie = {
      pair: `${name}=${value}`,
      domain: domain || url.hostname,
      withSubdomains: Boolean(domain),
      path: givenPath?.startsWith('/') ? givenPath : url.pathname.replace(/\/[^/]*$/, '') || '/',
      secure: attributes.has('secure'),
    };
    const key = `${name};${cookie.domain};${cookie.path}`;
    const maxAge = attributes.get('max-age');
    const expired = maxAge ? Number(maxAge) <= 0 : Date.parse(attributes.get('expires') ?? '') <= Date.now();
    if (expired) cookies.delete(key);
    else cookies.set(key, cookie);
  }

  return {
    store(url, setCookie) {
      for (const line of setCookie.split('\n')) storeOne(url, line);
    },
    headerFor: (url) =>
      [...cookies.values()]
        .filter((cookie) => appliesTo(url, cookie))
        .map(({ pair }) => pair)
        .join('; '),
  };
}
