import type { Element, Page } from '../dom/index.ts';

/** Where each element stands in a page's template. Every answer is worked out once, from the parent's. */
export interface Layout {
  /** The same number for elements that are reached by the same tags. */
  tagPath(element: Element): number;
  /** The same number for elements that are reached by the same tags and classes. */
  classPath(element: Element): number;
  /** In a menu, header, footer or side bar. */
  isAside(element: Element): boolean;
  isHidden(element: Element): boolean;
  /** In markup that only a script would show, after filling it in. */
  isTemplate(element: Element): boolean;
}

const ASIDE_TAG = /^(?:nav|aside|footer)$/;
const ASIDE_NAME =
  /(?:^|[\s_-])(?:side(?:bar)?|rightbar|aside|footer|foot|nav|navbar|navigation|menu|submenu|dropdown|breadcrumbs?|related|similar|suggested|recommend\w*|friendlinks?)(?:$|[\s_-])/;
/** A wrapper of most of the page is no side bar, whatever it is called (`has-sidebar`). */
const MAX_ASIDE_SHARE = 0.5;
/** Text styles, which set one title off from its neighbours. */
const STYLE_TAG = /^(?:b|strong|font|em|i|u)$/;
const WIDE = /[\u2e80-\ud7af]/g;

/** How much a text says, in letters; a Han, kana or Hangul character counts as two. */
export function weightOf(text: string): number {
  return 2 * text.length - text.replace(WIDE, '').length;
}

/** An element's tag and first class without its digits, which one template gives to every record. */
export function kindOf({ tag, className }: Element): string {
  return className ? `${tag}.${className.match(/[^\s\d]+/)?.[0] ?? ''}` : tag;
}

/** Makes a function of an element and of its own answer for the parent, that remembers its answers. */
export function inherited<T>(atRoot: T, step: (element: Element, above: T) => T): (element: Element) => T {
  const known = new Map<Element, T>();
  const answer = (element: Element): T => {
    if (!element.parent) return atRoot;
    const value = known.get(element) ?? step(element, answer(element.parent));
    known.set(element, value);
    return value;
  };
  return answer;
}

function pathsBy(name: (element: Element) => string): (element: Element) => number {
  const ids = new Map<string, number>();
  return inherited(0, (element, above) => {
    if (STYLE_TAG.test(element.tag)) return above;
    const key = `${above} ${name(element)}`;
    if (!ids.has(key)) ids.set(key, ids.size + 1);
    return ids.get(key) ?? 0;
  });
}

export function layoutOf(page: Page): Layout {
  const isAside = (element: Element): boolean =>
    element.textLength < page.root.textLength * MAX_ASIDE_SHARE &&
    (ASIDE_TAG.test(element.tag) || ASIDE_NAME.test(element.names));
  return {
    tagPath: pathsBy(({ tag }) => tag),
    classPath: pathsBy((element) =>
      element.className ? kindOf(element) : element.tag + element.id.replace(/\d+/g, ''),
    ),
    isAside: inherited(false, (element, above) => above || isAside(element)),
    // A crawler is the reader that <noscript> is written for, and a script reveals a wrapper that hides the whole page.
    isHidden: inherited(
      false,
      (element, above) =>
        above || (element.hidden && element.tag !== 'noscript' && element.textLength < page.root.textLength / 2),
    ),
    isTemplate: inherited(false, (element, above) => above || element.tag === 'template'),
  };
}

/** The ancestor at this depth, or the element itself if it is no deeper. */
export function ancestorAt(element: Element, depth: number): Element {
  let ancestor = element;
  while (ancestor.depth > depth && ancestor.parent) ancestor = ancestor.parent;
  return ancestor;
}

/** The kinds of an element and of its nearest ancestors, which are alike however deep a record is nested. */
export function trailOf(element: Element, levels: number): string {
  const kind = kindOf(element);
  return levels > 1 && element.parent ? `${kind}<${trailOf(element.parent, levels - 1)}` : kind;
}
