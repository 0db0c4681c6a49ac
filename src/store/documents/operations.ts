import type { Document } from '../../domain/document.ts';
import { notFound } from '../../domain/problem.ts';
import type { Revision } from '../../domain/selection.ts';
import { withoutNulls } from '../engine/rows.ts';
import { read, write } from '../engine/session.ts';
import { loadDocuments } from './load.ts';
import { editDocument } from './revise.ts';
import { saveDocuments } from './save.ts';
import { viewDocument } from './view.ts';

const MAX_REVISIONS = 20;

export const documents = {
  save: write(saveDocuments),
  edit: write(editDocument),
  load: read(loadDocuments),
  view: read(viewDocument),

  revisions: read(async ({ db }, id: number): Promise<Revision[]> => {
    const rows = await db
      .selectFrom('revisions')
      .select(['replaced_at as replacedAt', 'title', 'text'])
      .where('document_id', '=', id)
      .orderBy('id', 'desc')
      .limit(MAX_REVISIONS)
      .execute();
    return rows.map(withoutNulls);
  }),

  get: read(async (session, id: number): Promise<Document> => {
    const [document] = await loadDocuments(session, [id]);
    if (!document) throw notFound({ en: 'document', zh: '文章' });
    return document;
  }),
};
