import type { Hit, MonitorChoice } from '../../domain/selection.ts';
import type { CompiledQuery } from '../../query/compile.ts';
import { highlight, snippetOf } from '../../query/highlight.ts';
import { subjectOf } from '../../query/subject.ts';
import { loadDocuments } from '../documents/load.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { loadStandings } from '../monitors/standings.ts';

export async function loadHits(
  session: Session,
  query: CompiledQuery,
  ids: number[],
  { monitor, rival }: MonitorChoice = {},
): Promise<Hit[]> {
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
  const standings = monitor ? await loadStandings(session, ids, monitor, rival) : [];
  return (await loadDocuments(session, ids)).map((document) => {
    const places = highlight(query, subjectOf(document));
    const standing = standings.find(({ documentId }) => documentId === document.id);
    return {
      document,
      ...(standing && { standing, document: { ...document, sentiment: standing.sentiment } }),
      titleHighlights: places.title,
      snippet: snippetOf(document.text, places.text),
      reprints: reprints.get(document.id) ?? 0,
    };
  });
}
