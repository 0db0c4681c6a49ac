import { read } from './queries.ts';

/** As many as the API gives at once. */
export const sourcesQuery = read('GET /sources', { query: { limit: 10_000 } });
