import { closest, type Element, type Page } from '../dom/index.ts';
import type { Region } from './sheet.ts';

const POST_ID = /^(?:[a-z_-]{0,30}?(?:post|message|comment|reply|answer|msg|pid)[a-z_-]{0,30}|[pcr]_?)?(\d+)$/i;

function ownId(element: Element | undefined): string | undefined {
  return element && (element.attr('data-post-id') ?? element.attr('data-pid') ?? element.id.match(POST_ID)?.[1]);
}

/** On the post's text or around it, else on the head that stands before it. */
function idOf(page: Page, { body, start }: Region): string | undefined {
  const holder = closest(body, (element) => element.index < start || !!ownId(element));
  return ownId(holder && holder.index >= start ? holder : page.elements.slice(start, body.index).find(ownId));
}

/** The site's own number for each post. One that two posts share numbers something else. */
export function postIdsOf(page: Page, regions: Region[]): (string | undefined)[] {
  const ids = regions.map((region) => idOf(page, region));
  const uses = Map.groupBy(ids, (id) => id);
  return ids.map((id) => (uses.get(id)?.length === 1 ? id : undefined));
}
