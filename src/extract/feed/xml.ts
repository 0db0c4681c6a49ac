import { decodeHTMLStrict } from 'entities/decode';
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { words } from '../dom/index.ts';
import { type Prefixes, shortName, UNDECLARED, withDeclarations } from './namespaces.ts';

export interface XmlElement {
  /** As `shortName` gives it. */
  name: string;
  /** By their names in lower case. */
  attributes: ReadonlyMap<string, string>;
  prefixes: Prefixes;
  parent: XmlElement | undefined;
  depth: number;
  children: XmlElement[];
  /** The source between its tags. Empty if the file ends first, so that half of a link is never taken for one. */
  inner: string;
  innerStart: number;
}

/** These hold prose, where publishers put any markup unescaped. Their end is found by searching, not by parsing. */
const PROSE = words('title description summary content content:encoded subtitle text news:title dc:title link loc');
/** These never nest, so the start of one ends another that was left open. */
const ENTRIES = words('item entry url sitemap');
/** Deeper elements become siblings, so that a walk up the tree has a bounded cost. */
const MAX_DEPTH = 24;
const NO_ATTRIBUTES: ReadonlyMap<string, string> = new Map();

class Reader implements TokenizerCallbacks {
  readonly root: XmlElement;
  private readonly tokenizer = new Tokenizer({ xmlMode: true, decodeEntities: false }, this);
  private readonly xml: string;
  private readonly lastCdataEnd: number;
  private readonly boundary = /<!\[CDATA\[|<\/([\w:.-]+)\s*>|<(?:item|entry)[\s>]/gi;
  private current: XmlElement;
  /** Where in `xml` the tokeniser's offsets count from. */
  private base = 0;
  private resumeAt = 0;
  /** How far a search for an end tag went in vain. Searching there again would take quadratic time. */
  private searchedTo = 0;
  private tag = '';
  private attribute = '';
  private attributes: Map<string, string> | undefined;

  constructor(xml: string) {
    this.xml = xml;
    this.lastCdataEnd = xml.lastIndexOf(']]>');
    this.root = element('', NO_ATTRIBUTES, undefined, 0);
    this.current = this.root;
  }

  read(): void {
    do {
      this.base = this.resumeAt;
      this.tokenizer.reset();
      this.tokenizer.write(this.xml.slice(this.base));
    } while (this.resumeAt > this.base);
  }

  private slice(start: number, end: number): string {
    return this.xml.slice(this.base + start, this.base + end);
  }

  private open(end: number): XmlElement {
    const attributes = this.attributes ?? NO_ATTRIBUTES;
    const name = shortName(this.tag, withDeclarations(this.current.prefixes, attributes));
    const sibling = ENTRIES.has(name) ? this.openElement(name) : undefined;
    const parent = (sibling ?? (this.current.depth < MAX_DEPTH ? undefined : this.current))?.parent ?? this.current;
    const opened = element(name, attributes, parent, this.base + end + 1);
    parent.children.push(opened);
    this.current = parent;
    return opened;
  }

  private openElement(name: string): XmlElement | undefined {
    let open: XmlElement | undefined = this.current;
    while (open && open.name !== name) open = open.parent;
    return open;
  }

  /** Prose ends at its own end tag or, if it has none, with its entry. */
  private skipProse(prose: XmlElement): void {
    const { xml, boundary } = this;
    const [own, outer] = [this.tag.toLowerCase(), this.current.name];
    boundary.lastIndex = prose.innerStart;
    this.resumeAt = xml.length;
    for (let match = boundary.exec(xml); match; match = boundary.exec(xml)) {
      const closed = match[1]?.toLowerCase();
      if (match[0][1] === '!') {
        if (match.index < this.lastCdataEnd) boundary.lastIndex = xml.indexOf(']]>', match.index);
      } else if (closed === own) {
        prose.inner = xml.slice(prose.innerStart, match.index);
        this.resumeAt = boundary.lastIndex;
        break;
      } else if (closed === undefined || closed === outer) {
        // The elements after it are its entry's, so it keeps only the text before them.
        this.resumeAt = xml.indexOf('<', prose.innerStart);
        prose.inner = xml.slice(prose.innerStart, this.resumeAt);
        this.searchedTo = match.index;
        break;
      }
    }
    this.tokenizer.pause();
  }

  onopentagname(start: number, end: number): void {
    this.tag = this.slice(start, end);
    this.attributes = undefined;
  }

  onattribname(start: number, end: number): void {
    this.attribute = this.slice(start, end).toLowerCase();
  }

  onattribdata(start: number, end: number): void {
    this.attributes ??= new Map();
    this.attributes.set(this.attribute, decodeHTMLStrict(this.slice(start, end)));
  }

  onopentagend(end: number): void {
    const opened = this.open(end);
    // Atom's <link href> is often left open, as in HTML.
    if (opened.attributes.has('href')) return;
    if (PROSE.has(opened.name) && opened.innerStart > this.searchedTo) this.skipProse(opened);
    else this.current = opened;
  }

  onselfclosingtag(end: number): void {
    this.open(end);
  }

  onclosetag(start: number, end: number): void {
    const closed = this.openElement(shortName(this.slice(start, end), this.current.prefixes));
    if (!closed?.parent) return;
    closed.inner = this.xml.slice(closed.innerStart, this.base + start - 2);
    this.current = closed.parent;
  }

  onattribend(): void {}
  onattribentity(): void {}
  oncdata(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onend(): void {}
  onprocessinginstruction(): void {}
  ontext(): void {}
  ontextentity(): void {}
}

function element(
  name: string,
  attributes: XmlElement['attributes'],
  parent: XmlElement | undefined,
  innerStart: number,
): XmlElement {
  return {
    name,
    attributes,
    prefixes: withDeclarations(parent?.prefixes ?? UNDECLARED, attributes),
    parent,
    depth: parent ? parent.depth + 1 : 0,
    children: [],
    inner: '',
    innerStart,
  };
}

/** Parses XML however ill-formed, in linear time. A DTD is skipped, so no entity is ever fetched or expanded. */
export function parseXml(xml: string): XmlElement | undefined {
  const reader = new Reader(xml);
  reader.read();
  return reader.root.children[0];
}

/** The first child that has the first of these names to occur with any content. */
export function child(parent: XmlElement | undefined, ...names: string[]): XmlElement | undefined {
  for (const name of names) {
    const found = parent?.children.find((candidate) => candidate.name === name && /\S/.test(candidate.inner));
    if (found) return found;
  }
  return undefined;
}

/** The outermost elements with one of these names, in document order. */
export function descendants(parent: XmlElement, names: ReadonlySet<string>, found: XmlElement[] = []): XmlElement[] {
  for (const candidate of parent.children) {
    if (names.has(candidate.name)) found.push(candidate);
    else descendants(candidate, names, found);
  }
  return found;
}
