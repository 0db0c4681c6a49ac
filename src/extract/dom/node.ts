import { decodeHTMLAttribute } from 'entities/decode';
import type { Tag } from './tags.ts';

export type Node = Element | Text;

/** A run of text between two tags, with entities decoded and white space as written. */
export interface Text {
  readonly tag: undefined;
  readonly parent: Element;
  readonly text: string;
  /** Characters other than white space. */
  readonly textLength: number;
  /** How many of those are Han, kana, Hangul or their punctuation. */
  readonly syllables: number;
  /** Its place in `Page.texts`. A run of only white space is not listed there, and has the next run's place. */
  readonly index: number;
}

const NO_CHILDREN: readonly Node[] = [];

export class Element {
  /** In lower case. */
  readonly tag: string;
  readonly type: Tag;
  readonly parent: Element | undefined;
  children = NO_CHILDREN;
  readonly depth: number;
  /** Its place in `Page.elements`. Its descendants follow it there, up to but not including `end`. */
  readonly index: number;
  end = 0;
  /** Its runs of text are `Page.texts` from `textStart` up to but not including `textEnd`. */
  textStart = 0;
  textEnd = 0;
  /** Where its start tag begins in `Page.html`. */
  offset = 0;
  /** Where its content begins and ends there. */
  contentStart = 0;
  contentEnd = 0;
  /** Characters other than white space in all of its text, hidden or not. */
  textLength = 0;
  /** How many of those are inside links. */
  linkLength = 0;
  /** Links (`<a href>`) in it, itself included. */
  links = 0;
  /** Whether it is itself hidden: by `hidden`, by `display: none`, or by nature, as `<noscript>` and `<select>` are. */
  hidden = false;
  className = '';
  id = '';
  /** The untokenised content of `<script>`, `<style>`, `<title>`, `<textarea>` and the like, which have no children. */
  raw = '';
  /** Names (in lower case) and undecoded values, in turn. */
  readonly attributes: readonly string[];
  private lowerNames: string | undefined;

  constructor(type: Tag, parent: Element | undefined, index: number, attributes: readonly string[]) {
    this.tag = type.name;
    this.type = type;
    this.parent = parent;
    this.depth = parent ? parent.depth + 1 : 0;
    this.index = index;
    this.attributes = attributes;
  }

  attr(name: string): string | undefined {
    const { attributes } = this;
    for (let at = 0; at < attributes.length; at += 2) {
      if (attributes[at] !== name) continue;
      const value = attributes[at + 1] ?? '';
      return value.includes('&') ? decodeHTMLAttribute(value) : value;
    }
    return undefined;
  }

  /** Its classes and id in lower case, to match patterns against. */
  get names(): string {
    this.lowerNames ??= (this.id ? `${this.className} ${this.id}` : this.className).toLowerCase();
    return this.lowerNames;
  }

  /** In constant time. An element contains itself. */
  contains(node: Node): boolean {
    const { index } = node.tag === undefined ? node.parent : node;
    return index >= this.index && index < this.end;
  }
}

export function isElement(node: Node): node is Element {
  return node.tag !== undefined;
}

export function childElements(element: Element): Element[] {
  return element.children.filter(isElement);
}

/** The nearest of an element and its ancestors that passes the test. */
export function closest(start: Element | undefined, test: (element: Element) => boolean): Element | undefined {
  let element = start;
  while (element && !test(element)) element = element.parent;
  return element;
}

export function commonAncestor(a: Element, b: Node): Element {
  return closest(a, (element) => element.contains(b)) ?? a;
}

export function linkDensity(element: Element): number {
  return element.textLength ? element.linkLength / element.textLength : 0;
}
