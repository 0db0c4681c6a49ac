export const MIB = 1024 * 1024;

/** After decompression. The sitemap protocol allows 50 MiB, and no article comes near it. */
export const MAX_FEED_BYTES = 50 * MIB;

/** After decompression. Real news pages are near 200 KB, and those with inlined images reach a few MiB. */
export const MAX_PAGE_BYTES = 16 * MIB;

/** As in browsers (Fetch Standard, "HTTP-redirect fetch"). */
export const MAX_REDIRECTS = 20;

/** For a whole response, from connecting to its last byte. */
export const MAX_RESPONSE_MS = 60_000;
