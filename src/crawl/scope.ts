import { getDomain } from 'tldts';

function domainOf({ hostname }: URL): string {
  return getDomain(hostname, { allowPrivateDomains: true, extractHostname: false }) ?? hostname;
}

/** Whether two addresses belong to one site: `news.example.com` and `www.example.com` do. */
export function sameSite(a: URL, b: URL): boolean {
  return a.hostname === b.hostname || domainOf(a) === domainOf(b);
}
