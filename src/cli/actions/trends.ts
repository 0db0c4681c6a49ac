import type { Dimension, Selection, Tally } from '../../domain/selection.ts';
import type { Thresholds } from '../../domain/trend.ts';
import { indentedJson } from '../../exchange/json-lines.ts';
import { writeCells } from '../../exchange/write/csv.ts';
import { hotSpotsOf } from '../../pipeline/hot-spots.ts';
import type { Store } from '../../store/index.ts';
import { writeOut } from '../output.ts';
import { printJson, printRow } from '../rows.ts';
import { say } from '../terminal.ts';
import { withWorkshop } from '../with-workshop.ts';

const STORIES_SHOWN = 10;

export async function stats(store: Store, selection: Selection, by: Dimension[]): Promise<void> {
  const [{ rows, total, undated, dateOnly }] = (await store.search.tally(selection, [by])) as [Tally];
  const cells = rows.map(({ values, count }) => [...values.map((value) => value ?? undefined), count]);
  await writeOut([writeCells([[...by, 'documents'], ...cells])]);
  if (!undated && !dateOnly) return;
  say({
    en: `Of ${total} documents, the table leaves out ${undated} with no date${dateOnly ? ` and ${dateOnly} with a date but no time` : ''}.`,
    zh: `共 ${total} 篇，其中 ${undated} 篇没有日期${dateOnly ? `，${dateOnly} 篇只有日期而没有时间` : ''}，未计入此表。`,
  });
}

export async function trends(store: Store, selection: Selection): Promise<void> {
  const [trend, today, stories] = await Promise.all([
    store.trends.of(selection),
    store.trends.today(selection),
    store.trends.stories(selection, STORIES_SHOWN),
  ]);
  process.stdout.write(indentedJson({ ...trend, today, stories }));
}

export async function hotSpots(
  store: Store,
  selection: Selection,
  { limit, json }: { limit: number; json?: boolean },
): Promise<void> {
  const { spots, read, scattered } = await withWorkshop(store, (workshop) => hotSpotsOf(workshop, selection, limit));
  for (const spot of spots) {
    const { size, tone, label, keywords } = spot;
    if (json) printJson(spot);
    else printRow(size, `-${tone.negative} =${tone.neutral} +${tone.positive}`, label, keywords.join(' '));
  }
  say({
    en: `These hot spots hold ${read - scattered} of the ${read} documents read.`,
    zh: `共读取 ${read} 篇，其中 ${read - scattered} 篇属于以上热点。`,
  });
}

export async function thresholds(store: Store, changes: Partial<Thresholds>): Promise<void> {
  const current = await (Object.keys(changes).length ? store.trends.setThresholds(changes) : store.trends.thresholds());
  for (const [name, value] of Object.entries(current)) printRow(name.replace(/[A-Z]/, '-$&').toLowerCase(), value);
}
