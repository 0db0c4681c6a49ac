import type { Hit } from '../../domain/selection.ts';
import type { CompiledQuery } from '../../query/compile.ts';
import { highlight, snippetOf } from '../../query/highlight.ts';
import { subjectOf } from '../../query/subject.ts';
import { loadDocuments } from '../documents/load.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';

export async function loadHits(session: Session, query: CompiledQuery, ids: number[]): Promise<Hit[]> {
  const { db } = session;
  const counts = await inChunks(ids, (chunk) =>
    db
      .selectFrom('documents')
      .select(['reprint_of', db.fn.countAll<number>().as('count')])
      .where('reprint_of', 'in', chunk)
      .groupBy('reprint_of')
      .execute(),
  );
  const reprints = new Map(counts.map((row) => [row.reprint_of, row.count]));
  return (await loadDocuments(session, ids)).map((document) => {
    const places = highlight(query, subjectOf(document));
    return {
      document,
      titleHighlights: places.title,
      snippet: snippetOf(document.text, places.text),
      reprints: reprints.get(document.id) ?? 0,
    };
  });
}
