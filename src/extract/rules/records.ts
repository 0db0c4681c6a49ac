import type { Element } from '../dom/index.ts';

/** For each of several elements, its widest ancestor that holds none of the others: its row, or its post. */
export function recordsOf(elements: Element[]): Element[] {
  const held = new Map<Element, number>();
  for (const element of elements) {
    for (let above: Element | undefined = element; above; above = above.parent) {
      held.set(above, (held.get(above) ?? 0) + 1);
    }
  }
  return elements.map((element) => {
    let record = element;
    while (record.parent && held.get(record.parent) === 1) record = record.parent;
    // With no others beside it, nothing shows where its record ends.
    return record.parent ? record : (element.parent ?? element);
  });
}
