import type { Extraction, ListItem, ListReading, PageHints } from '../../domain/reading.ts';
import type { Rules } from '../../domain/rules.ts';
import { type Element, lineOf } from '../dom/index.ts';
import { linksOf } from '../list/links.ts';
import { itemOf } from '../list/row.ts';
import { maxBy } from '../records/collections.ts';
import { layoutOf } from '../records/layout.ts';
import { type Job, nextOf } from './fields.ts';
import { find, type Place, whole } from './find.ts';
import { recordsOf } from './records.ts';
import { type FoundLink, linksIn, selfAndWithin } from './values.ts';

type ListRules = NonNullable<Rules['list']>;

const ROW_TAG = /^(?:li|tr|article|dl)$/;

/** The titles in a block: not its pager, "more" or members' names, and in each row only the weightiest link. */
function titlesIn(blocks: Place[], { times }: Job): FoundLink[] {
  return [...Map.groupBy(blocks, (block) => block.page)].flatMap(([page, own]) => {
    const inside = new Set(own.flatMap(selfAndWithin));
    // The user's word outweighs a name such as "sidebar".
    const links = linksOf(page, { ...layoutOf(page), isTemplate: () => false }, times);
    const rows = Map.groupBy(
      links.filter(({ element }) => inside.has(element)),
      ({ element }) => rowOf(element, inside),
    );
    return [...rows.values()].flatMap((row) => {
      const title = maxBy(row, ({ weight }) => weight);
      const peers = row.filter((link) => link.shape === title?.shape && link.weight * 3 >= title.weight);
      return peers.map(({ element, url }) => ({ page, element, url }));
    });
  });
}

function rowOf(link: Element, inside: Set<Element>): Element {
  for (let row = link.parent; row && inside.has(row); row = row.parent) if (ROW_TAG.test(row.tag)) return row;
  return link.parent ?? link;
}

/** A picture and a title often link to the same page; the one with words stands for both. */
function itemsOf(links: FoundLink[], { times }: Job): ListItem[] {
  const titles = [...Map.groupBy(links, ({ url }) => url).values()].flatMap(
    (same) => maxBy(same, ({ element }) => Number(element.textLength > 0)) ?? [],
  );
  const rows = recordsOf(titles.map(({ element }) => element));
  return titles.map(({ page, element, url }, at) => {
    if (element === page.root) return { url, text: '', row: '' };
    const link = { element, url, text: lineOf(element), weight: 0, shape: '' };
    return itemOf(page, { element: rows[at] ?? element, link }, times);
  });
}

function ruledItems(job: Job, { block, links }: ListRules): ListItem[] {
  const blocks = block ? find(block, whole(job.page)) : [];
  const places = blocks.length ? blocks : [whole(job.page)];
  const pieces = links ? places.flatMap((place) => find(links, place, { links: true })) : [];
  const named = pieces.flatMap((piece) => linksIn(piece, links?.template));
  const found = named.length ? named : titlesIn(blocks, job);
  if (block && !(blocks.length && found.length)) job.failed.push('list.block');
  if (links && !named.length) job.failed.push('list.links');
  return itemsOf(found, job);
}

export function applyToList(job: Job, rules: ListRules, found: ListReading, hints: PageHints): Extraction {
  const items = ruledItems(job, rules);
  const reading = { ...found, next: nextOf(job, 'list', rules.next, found.next) };
  if (!items.length) return { reading, hints };
  return { reading: { ...reading, links: items.map(({ url }) => url) }, hints: { ...hints, items, front: false } };
}
