import { decodeHTML } from 'entities/decode';
import { Problem } from '../../domain/problem.ts';
import { Element, type Node, type Text } from './node.ts';
import { type Tag, tagNamed } from './tags.ts';

/** Deeper elements become siblings, as in browsers, so a walk up or down the tree has a bounded cost. */
export const MAX_DEPTH = 128;

/** A news page has about 2,000, and a thread of 5,000 posts on one page 300,000. It bounds a page's memory. */
const MAX_ELEMENTS = 500_000;

/** A wrapper's class and id are matched again for each record in it, so they are cut to keep that cost bounded. */
const MAX_NAME_LENGTH = 1000;

export const NO_ATTRIBUTES: readonly string[] = [];
const DISPLAY_NONE = /display\s*:\s*none/i;

const BR = tagNamed('br');

const isBlank = (code: number): boolean =>
  code <= 0x20 || code === 0xa0 || code === 0x3000 || code === 0x200b || code === 0xfeff;

function textNode(text: string, parent: Element, index: number): Text {
  let textLength = 0;
  let syllables = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (isBlank(code)) continue;
    textLength++;
    if (code > 0x3000) syllables++;
  }
  return { tag: undefined, parent, text, textLength, syllables, index };
}

function tooManyElements(): Problem {
  const limit = MAX_ELEMENTS.toLocaleString('en');
  return new Problem('too-large', {
    en: `This page has more than ${limit} elements.`,
    zh: `该网页的元素超过 ${limit} 个。`,
  });
}

/** Builds a tree from tags and text, mending mis-nested markup much as browsers do. */
export class TreeBuilder {
  readonly root = new Element(tagNamed('#root'), undefined, 0, NO_ATTRIBUTES);
  readonly elements: Element[] = [this.root];
  readonly texts: Text[] = [];
  readonly byTag = new Map<string, Element[]>();
  private current = this.root;
  /** The children so far of the open elements, up to `count`. An array that grew by itself would be mostly empty. */
  private readonly gathered: Node[] = [];
  private count = 0;
  /** Where in `gathered` the children of the open element at each depth begin. */
  private readonly firsts = new Int32Array(MAX_DEPTH + 1);
  /** White space matters only within a line. */
  private inLine = false;
  /** Where the latest tag begins, which is where the content of whatever it closes ends. */
  private offset = 0;

  open(type: Tag, attributes: readonly string[], offset: number): Element {
    if (this.elements.length > MAX_ELEMENTS) throw tooManyElements();
    this.offset = offset;
    this.closeImplied(type);
    const element = new Element(type, this.current, this.elements.length, attributes);
    element.offset = offset;
    element.contentStart = offset;
    element.textStart = this.texts.length;
    element.hidden = type.unseen;
    for (let at = 0; at < attributes.length; at += 2) {
      const name = attributes[at];
      const value = attributes[at + 1] ?? '';
      if (name === 'class') element.className ||= value.slice(0, MAX_NAME_LENGTH);
      else if (name === 'id') element.id ||= value.slice(0, MAX_NAME_LENGTH);
      else if (name === 'href') element.links = type.name === 'a' ? 1 : 0;
      else if (name === 'hidden' || (name === 'style' && DISPLAY_NONE.test(value))) element.hidden = true;
    }
    this.gathered[this.count++] = element;
    this.firsts[element.depth] = this.count;
    this.elements.push(element);
    const alike = this.byTag.get(type.name);
    if (alike) alike.push(element);
    else this.byTag.set(type.name, [element]);
    this.current = element;
    if (type.block) this.inLine = false;
    if (type.empty || type.rawEnd) this.pop();
    return element;
  }

  close(type: Tag, offset: number): void {
    this.offset = offset;
    const { name } = type;
    if (name === 'body' || name === 'html' || type.rawEnd) return;
    // Only a block, or a link, may end blocks that were left open inside it.
    const endsBlocks = (type.block && name !== 'form') || name === 'a' || type.unseen;
    const endsCells = name === 'table' || name === 'tr' || name === 'tbody';
    for (let open = this.current; open.parent; open = open.parent) {
      if (open.tag === name || (type.heading && open.type.heading)) {
        this.popThrough(open);
        return;
      }
      if (open.type.scope && !(endsCells && open.tag !== 'table')) break;
      if (open.type.block && !endsBlocks) break;
    }
    if (name === 'p' || name === 'br') this.open(BR, NO_ATTRIBUTES, offset);
  }

  text(html: string, start: number, end: number): void {
    // Most runs are the indentation between two blocks.
    let at = start;
    while (at < end && html.charCodeAt(at) <= 0x20) at++;
    if (at === end && !this.inLine) return;
    const raw = html.slice(start, end);
    if (this.current.tag === 'head' && raw.trim()) this.pop();
    const node = textNode(raw.includes('&') ? decodeHTML(raw) : raw, this.current, this.texts.length);
    if (node.textLength || this.inLine) this.gathered[this.count++] = node;
    if (!node.textLength) return;
    this.current.textLength += node.textLength;
    this.texts.push(node);
    this.inLine = true;
  }

  finish(length: number): void {
    this.offset = length;
    while (this.current.parent) this.pop();
    this.pop();
  }

  private closeImplied(type: Tag): void {
    if (type.block && type !== BR) {
      let open = this.current;
      while (open.parent && !open.type.block && !open.type.unseen) open = open.parent;
      if (open.tag === 'p' || open.tag === 'head') this.popThrough(open);
      else if (open === this.current && type.heading && open.type.heading) this.pop();
    }
    if (type.closes) {
      const { tags, within } = type.closes;
      let open = this.current;
      while (open.parent && !tags.has(open.tag) && !within.has(open.tag)) open = open.parent;
      if (tags.has(open.tag)) this.popThrough(open);
    }
    if (this.current.depth >= MAX_DEPTH) this.pop();
  }

  private popThrough(element: Element): void {
    while (this.current !== element) this.pop();
    this.pop();
  }

  private pop(): void {
    const element = this.current;
    const first = this.firsts[element.depth] as number;
    if (this.count > first) element.children = this.gathered.slice(first, this.count);
    this.count = first;
    element.contentEnd = this.offset;
    element.end = this.elements.length;
    element.textEnd = this.texts.length;
    if (element.links && element.tag === 'a') element.linkLength = element.textLength;
    if (element.type.block) this.inLine = false;
    const { parent } = element;
    if (!parent) return;
    parent.textLength += element.textLength;
    parent.linkLength += element.linkLength;
    parent.links += element.links;
    this.current = parent;
  }
}
