import type { Block, Section } from '../../../domain/report.ts';
import { cell, type Draft, documents, figure, line } from '../draft.ts';
import { itemOf } from '../items.ts';
import { tidy } from '../wording.ts';

/** Of pinned documents, and again of those with a note. */
const MAX_ITEMS = 50;
const MAX_TAGS = 15;

/** What analysts have pinned, and then what else they have written a note on. */
export async function picks(draft: Draft): Promise<Section | undefined> {
  const { t, store, selection, subject } = draft;
  if (!subject.monitor) return undefined;
  const blocks: Block[] = [];
  for (const view of ['pinned', 'annotated'] as const) {
    const page = await store.search.list({ ...selection, view }, { limit: MAX_ITEMS });
    const hits = page.items.filter(({ standing }) => view === 'pinned' || !standing?.annotation?.pinned);
    if (hits.length) blocks.push({ type: 'items', items: await Promise.all(hits.map((hit) => itemOf(draft, hit))) });
    if (!page.cursor) continue;
    const all = documents(draft, await store.search.count({ ...selection, view }), { view });
    blocks.push({
      type: 'footnote',
      line: t(line`These are the latest of ${all}.`, line`以上为最新部分，共 ${all}。`),
    });
  }
  return blocks.length ? { title: t('Picked by analysts', '分析员精选'), blocks } : undefined;
}

export async function tags(draft: Draft): Promise<Section | undefined> {
  const { t, store, selection } = draft;
  const counts = await store.reports.tags(selection, MAX_TAGS);
  const [commonest] = counts;
  if (!commonest) return undefined;
  const columns = [
    { title: t('Tag', '标签'), percent: 38 },
    { title: '', percent: 49 },
    { title: t('Documents', '篇数'), percent: 13, numeric: true },
  ];
  const rows = counts.map(({ tag, query, count }) => [
    cell(tidy(tag)),
    { line: [], bar: [{ share: count / commonest.count }] },
    cell(figure(draft, count, { query })),
  ]);
  return { title: t('Tags', '标签'), blocks: [{ type: 'table', columns, rows }] };
}
