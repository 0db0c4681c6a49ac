import { VERSION } from '../domain/version.ts';

/** The name by which a robots.txt addresses us (RFC 9309, 2.2.1). */
export const PRODUCT_TOKEN = 'Caifeng';

/** The customary form for crawlers: it names us, and claims to be no particular browser. */
export const USER_AGENT = `Mozilla/5.0 (compatible; ${PRODUCT_TOKEN}/${VERSION}; self-hosted news monitor)`;
