import type { Element } from './node.ts';

const UNTIDY = /[^\S ]| {2}|[\0-\b\u200b\u00ad]/;

/** One line: white space collapsed and trimmed, and characters with no width dropped. */
export function tidy(text: string): string {
  const trimmed = text.trim();
  if (!UNTIDY.test(trimmed)) return trimmed;
  return trimmed
    .replace(/[\0-\b\u200b\ufeff\u00ad]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** What a reader sees in an element, one paragraph to a line. Leaves out hidden descendants, and those to `skip`. */
export function paragraphsOf(root: Element, skip?: (element: Element) => boolean, pre = root.tag === 'pre'): string[] {
  const lines: string[] = [];
  let line = '';
  const endLine = (): void => {
    const text = line && tidy(line);
    if (text) lines.push(text);
    line = '';
  };
  const walk = (element: Element, preformatted: boolean): void => {
    for (const child of element.children) {
      if (child.tag === undefined) {
        if (!preformatted) line += child.text;
        else {
          for (const [at, part] of child.text.split('\n').entries()) {
            if (at) endLine();
            line += part;
          }
        }
        continue;
      }
      if (child.hidden) continue;
      if (child.type.block) endLine();
      if (!skip?.(child)) walk(child, preformatted || child.tag === 'pre');
      if (child.type.block) endLine();
    }
  };
  walk(root, pre);
  endLine();
  return lines;
}

/** As `paragraphsOf`, joined by line breaks. */
export function textOf(root: Element, skip?: (element: Element) => boolean): string {
  return paragraphsOf(root, skip).join('\n');
}

/** As `paragraphsOf`, on one line. */
export function lineOf(root: Element, skip?: (element: Element) => boolean): string {
  return paragraphsOf(root, skip).join(' ');
}
