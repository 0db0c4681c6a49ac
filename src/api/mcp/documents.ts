import { z } from 'zod';
import { ORDERS } from '../../domain/selection.ts';
import { id } from '../schemas/common.ts';
import { selectionOf } from '../schemas/selection.ts';
import { choosing, describeDocument, short } from './shapes.ts';
import { tool } from './tool.ts';

const TEXT_CHARACTERS = 8000;

export const search = tool({
  title: 'Search documents',
  description:
    'Searches the stored articles and posts. Gives `total`, the exact number that match, and one page of them, each ' +
    'with a snippet, its tone and its story. Read one in full with `document`.',
  input: z.strictObject({
    ...choosing,
    order: z.enum(ORDERS).default('newest'),
    limit: z.int().min(1).max(50).default(10),
    cursor: z.string().max(500).optional().describe('From the page before, with the other arguments unchanged'),
  }),
  async run(library, { order, limit, cursor, ...chosen }) {
    const { search } = library.store;
    const selection = selectionOf(chosen, library.settings);
    const [total, page] = await Promise.all([
      search.count(selection),
      search.list(selection, { order, limit, cursor }),
    ]);
    const documents = page.items.map(({ document, snippet, reprints }) => ({
      ...describeDocument(library, document),
      reprints,
      snippet: snippet.text,
    }));
    return { total, documents, cursor: page.cursor };
  },
});

export const document = tool({
  title: 'Read a document',
  description:
    `Gives one article or post with its labels, and up to ${TEXT_CHARACTERS} characters of its text. If the reply ` +
    'has `nextOffset`, pass it as `offset` for the rest. Its tone is that of the whole text.',
  input: z.strictObject({ id, offset: z.int().min(0).default(0) }),
  async run(library, { id, offset }) {
    const [found, tags] = await Promise.all([library.store.documents.get(id), library.store.tags.of(id)]);
    const { text, lang, author, source, category, keywords, views, replies } = found;
    // A page must not end in the middle of a character.
    const page = text.slice(offset, offset + TEXT_CHARACTERS).replace(/(?<=.)\p{Cs}$/su, '');
    const end = offset + page.length;
    return {
      ...describeDocument(library, found),
      ...{ lang, author: short(author), source: short(source), category, keywords, tags, views, replies },
      text: page,
      nextOffset: end < text.length ? end : undefined,
    };
  },
});
