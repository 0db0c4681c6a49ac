import type { Item, Section } from '../../../domain/report.ts';
import type { Hit, Selection } from '../../../domain/selection.ts';
import { sentencesOf } from '../../../text/sentences.ts';
import { type Draft, figure, line } from '../draft.ts';
import { chiefOf, itemOf } from '../items.ts';

const ITEMS = 6;
const CANDIDATES = 30;

/** It quotes the sentence that weighed most against the monitor's subject. */
async function quoted(draft: Draft, hit: Hit): Promise<Item> {
  const { id, text } = hit.document;
  const at = draft.subject.monitor && (await draft.store.reports.evidenceAt(draft.subject.monitor.id, id));
  const [sentence] = at === undefined ? [] : sentencesOf(text.slice(at));
  return itemOf(draft, hit, sentence?.text);
}

/** One for each of the stories with most negative documents. */
async function byStory(draft: Draft, negative: Selection): Promise<Item[]> {
  const { t, store, stories } = draft;
  const worst = stories.filter(([, counts]) => counts.negative).sort((a, b) => b[1].negative - a[1].negative);
  const items: Item[] = [];
  for (const [id, counts] of worst.slice(0, ITEMS)) {
    const own = { ...negative, story: [id] };
    const chief = chiefOf((await store.search.list(own, { order: 'oldest', limit: CANDIDATES })).items);
    if (!chief) continue;
    const item = await quoted(draft, chief);
    const all = figure(draft, counts.negative, own);
    if (counts.negative > 1)
      item.byline.push(...t(line` · ${all} negative in its story`, line` · 同话题负面 ${all} 篇`));
    items.push(item);
  }
  return items;
}

/** The most reprinted of the latest texts. */
async function byReprints(draft: Draft, negative: Selection): Promise<Item[]> {
  const { items } = await draft.store.search.list(negative, { limit: 4 * CANDIDATES });
  const ranked = items.sort((a, b) => b.reprints - a.reprints);
  const textOf = ({ document }: Hit): number | string => document.thread ?? document.reprintOf ?? document.id;
  const distinct = ranked.filter((hit) => ranked.find((other) => textOf(other) === textOf(hit)) === hit);
  return Promise.all(distinct.slice(0, ITEMS).map((hit) => quoted(draft, hit)));
}

export async function negatives(draft: Draft): Promise<Section | undefined> {
  const { t, counts, subject, selection, stories } = draft;
  if (!counts.negative) return undefined;
  const grouped = !subject.story && stories.some(([, story]) => story.negative);
  const items = await (grouped ? byStory : byReprints)(draft, { ...selection, sentiment: ['negative'] });
  return { title: t('Key negative items', '重点负面信息'), blocks: [{ type: 'items', items }] };
}
