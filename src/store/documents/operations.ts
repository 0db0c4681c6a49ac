import type { Document } from '../../domain/document.ts';
import { notFound } from '../../domain/problem.ts';
import { read, write } from '../engine/session.ts';
import { loadDocuments } from './load.ts';
import { editDocument } from './revise.ts';
import { saveDocuments } from './save.ts';
import { viewDocument } from './view.ts';

export const documents = {
  save: write(saveDocuments),
  edit: write(editDocument),
  load: read(loadDocuments),
  view: read(viewDocument),

  get: read(async (session, id: number): Promise<Document> => {
    const [document] = await loadDocuments(session, [id]);
    if (!document) throw notFound({ en: 'document', zh: '文章' });
    return document;
  }),
};
