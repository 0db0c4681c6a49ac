import type { TokenizerCallbacks } from 'htmlparser2';
import { nameCache } from './name-cache.ts';
import { Page } from './page.ts';
import { type Tag, tagNamed } from './tags.ts';
import { Tokenizer } from './tokenizer.ts';
import { NO_ATTRIBUTES, TreeBuilder } from './tree-builder.ts';

const tagAt = nameCache(tagNamed);
const attributeAt = nameCache((name) => name);

/**
 * Turns the tokeniser's offsets into tags and text. Scripts, styles and drawings are half of a typical page, so it
 * stops the tokeniser at each one, finds its end with a native search and starts again from there.
 */
class Reader implements TokenizerCallbacks {
  readonly tree = new TreeBuilder();
  private readonly tokenizer = new Tokenizer({ decodeEntities: false }, this);
  private readonly html: string;
  private resumeAt = 0;
  private tag: Tag = tagNamed('html');
  private tagOffset = 0;
  /** The current tag's names and values, up to `count`. */
  private readonly attributes: string[] = [];
  private count = 0;

  constructor(html: string) {
    this.html = html;
  }

  read(): void {
    let start: number;
    do {
      start = this.resumeAt;
      this.tokenizer.readFrom(this.html, start);
    } while (this.resumeAt > start);
    this.tokenizer.end();
    this.tree.finish(this.html.length);
  }

  ontext(start: number, end: number): void {
    if (start >= 0) this.tree.text(this.html, start, end);
  }

  onopentagname(start: number, end: number): void {
    this.tag = tagAt(this.html, start, end);
    this.tagOffset = start - 1;
    this.count = 0;
  }

  onattribname(start: number, end: number): void {
    this.attributes[this.count++] = attributeAt(this.html, start, end);
    this.attributes[this.count++] = '';
  }

  onattribdata(start: number, end: number): void {
    if (this.count) this.attributes[this.count - 1] = this.html.slice(start, end);
  }

  onopentagend(end: number): void {
    const attributes = this.count ? this.attributes.slice(0, this.count) : NO_ATTRIBUTES;
    const element = this.tree.open(this.tag, attributes, this.tagOffset);
    const start = end + 1;
    element.contentStart = start;
    element.contentEnd = start;
    const { rawEnd } = this.tag;
    if (!rawEnd) return;
    rawEnd.lastIndex = start;
    const selfClosed = this.html[start - 2] === '/';
    this.resumeAt = selfClosed ? start : (rawEnd.exec(this.html)?.index ?? this.html.length);
    element.raw = this.html.slice(start, this.resumeAt);
    element.contentEnd = this.resumeAt;
    this.tokenizer.pause();
  }

  onselfclosingtag(end: number): void {
    this.onopentagend(end);
  }

  onclosetag(start: number, end: number): void {
    this.tree.close(tagAt(this.html, start, end), start - 2);
  }

  onattribend(): void {}
  onattribentity(): void {}
  oncdata(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onend(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}
}

/** Parses a page or a fragment, in time linear in its length. */
export function parseHtml(html: string, url?: string): Page {
  const reader = new Reader(html);
  reader.read();
  return new Page(html, url, reader.tree);
}
