import { z } from 'zod';
import { checkWords, readWordList } from '../../analyze/dictionary/word-list.ts';
import { WORD_STATUSES } from '../../domain/dictionary.ts';
import { decode } from '../../extract/decode.ts';
import { growDictionary } from '../../pipeline/dictionary.ts';
import { fold } from '../../text/fold.ts';
import { route } from '../route.ts';
import { count, instant, label } from '../schemas/common.ts';
import { options } from '../schemas/source.ts';
import { runAside } from '../side-pool.ts';

const MAX_LIST_BYTES = 4 * 2 ** 20;

const status = z.enum(WORD_STATUSES);

const discovery = z.object({
  word: z.string(),
  documents: count.describe('How many of the sampled documents had it'),
  cohesion: z.number().describe('In bits'),
  variety: z.number().describe('Of its neighbours, in bits'),
});

export const dictionary = {
  'GET /dictionary': route({
    role: 'viewer',
    summary: 'The words of the domain dictionary, newest first, and how many there are of each status',
    query: z.object({
      status: status.optional(),
      containing: label.optional(),
      offset: count.default(0),
      limit: z.int().min(1).max(1000).default(100),
    }),
    reply: z.object({
      items: z.array(discovery.partial().extend({ word: z.string(), status, at: instant })),
      counts: z.record(status, count),
    }),
    handle: async ({ store, query }) => ({
      items: await store.dictionary.list({ ...query, containing: query.containing && fold(query.containing) }),
      counts: await store.dictionary.counts(),
    }),
  }),

  'PUT /dictionary': route({
    role: 'admin',
    summary: 'Add words, or reject them so that they are not used or found again',
    body: z.strictObject({ words: z.array(label).min(1).max(1000), status: z.enum(['added', 'rejected']) }),
    handle: ({ store, body }) => store.dictionary.decide(checkWords(body.words), body.status),
  }),

  'POST /dictionary/import': route({
    role: 'admin',
    summary: 'Add the words of a text file: a list, a CSV or a jieba dictionary',
    accepts: 'application/octet-stream',
    maxBodyBytes: MAX_LIST_BYTES,
    query: z.object({ encoding: options.shape.encoding }),
    reply: z.object({ words: count, skipped: z.array(z.string()).describe('The lines that hold no Chinese word') }),
    async handle({ store, query, http }) {
      const { words, skipped } = readWordList(
        decode({ bytes: new Uint8Array(await http.req.arrayBuffer()) }, query.encoding),
      );
      await store.dictionary.decide(words, 'added');
      return { words: words.length, skipped };
    },
  }),

  'POST /dictionary/discover': route({
    role: 'admin',
    summary: 'Look for new words in the newest documents now, and add them',
    reply: z.object({ items: z.array(discovery) }),
    handle: async ({ store }) => ({ items: await growDictionary({ store, pool: { run: runAside } }) }),
  }),
};
