/** Room for a monitor with a few hundred aliases, while a query stays far inside both databases' own limits. */
export const MAX_QUERY_CHARACTERS = 10_000;
export const MAX_TERMS = 500;
export const MAX_NESTING = 16;
export const MAX_MASKS = 200;
export const MAX_MASK_CHARACTERS = 100;

/** In words or Han characters. */
export const MAX_NEAR_DISTANCE = 1000;
export const DEFAULT_NEAR_DISTANCE = 10;

/** One letter begins a word in every document, so it would read the whole index to select nothing. */
export const MIN_PREFIX_LETTERS = 2;

/** Punctuation and symbols do not count toward NEAR's distance, but an index needs some bound on the tokens between. */
export const widestGap = (distance: number): number => 2 * distance + 16;
