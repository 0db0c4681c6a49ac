import type { Block, Cell, Section } from '../../../domain/report.ts';
import { cell, type Draft, documents, figure, line, link } from '../draft.ts';
import { bylineOf, citedItem, titleOf } from '../items.ts';
import { dayOf } from '../subject.ts';

const ROWS = 5;

/** An original that is not the monitor's to show gives way to its first reprint. */
async function rowOf(draft: Draft, reprintOf: number): Promise<Cell[][]> {
  const { t, store, selection, subject, number } = draft;
  const reprints = { ...selection, reprintOf };
  const [[bySite], first, [original], standings] = await Promise.all([
    store.search.tally(reprints, [['site']]),
    store.search.scan(reprints, { order: 'oldest', limit: 1 }),
    store.documents.load([reprintOf]),
    store.annotations.standings(reprintOf),
  ]);
  const hidden = standings.some((each) => each.monitorId === subject.monitor?.id && each.visibility !== 'shown');
  const shown = hidden ? first.items[0] : original;
  if (!shown || !bySite) return [];
  const role = hidden ? t('First reprint: ', '最早转载：') : t('Earliest copy collected: ', '采集到的最早出处：');
  return [
    [
      { line: [titleOf(draft, shown)], detail: [role, ...bylineOf(draft, shown)] },
      cell(figure(draft, bySite.total, { reprintOf })),
      cell(link(draft, number(bySite.rows.filter(({ values }) => values[0]).length), { reprintOf })),
    ],
  ];
}

export async function spread(draft: Draft): Promise<Section> {
  const { t, store, selection, counts } = draft;
  const { total, originals } = await store.reports.reprinted(selection, ROWS);
  const own = documents(draft, counts.all - total, { reprints: false });
  const copies = figure(draft, total, { query: 'is:reprint' });
  const sentence = t(
    line`${own} had a text not seen before, and ${copies} repeated an earlier one.`,
    line`首发 ${own}，转载 ${copies} 篇。`,
  );
  const blocks: Block[] = [{ type: 'paragraph', line: sentence }];
  const rows: Cell[][] = [];
  for (const id of originals) rows.push(...(await rowOf(draft, id)));
  const columns = [
    { title: t('Most reprinted', '转载最多'), percent: 76 },
    { title: t('Reprints', '转载'), percent: 13, numeric: true },
    { title: t('Sites', '站点'), percent: 11, numeric: true },
  ];
  if (rows.length) blocks.push({ type: 'table', columns, rows });
  return { title: t('Spread', '传播情况'), blocks };
}

/** A story's turns within the period, each with the sentence that the story's summary takes from it. */
export async function course(draft: Draft): Promise<Section | undefined> {
  const { t, store, subject, period: days, selection } = draft;
  if (!subject.story) return undefined;
  const { timezone } = selection;
  const { summary, milestones } = await store.stories.view(subject.story, { timezone });
  const cited = new Map([...milestones, ...summary.map(({ document }) => document)].map((each) => [each.id, each]));
  const items = [...cited.values()]
    .filter((document) => dayOf(document, timezone) >= days.from && dayOf(document, timezone) <= days.until)
    .sort((a, b) => a.time - b.time)
    .map((each) => citedItem(draft, each, summary.find(({ document }) => document.id === each.id)?.text));
  return items.length ? { title: t('How it unfolded', '事件脉络'), blocks: [{ type: 'items', items }] } : undefined;
}
