import { commonAncestor, type Element, type Page, type Text, tidy } from '../dom/index.ts';

/** A Han character says about as much as this many letters, so that one set of thresholds serves every language. */
const SYLLABLE_SIZE = 2.5;
/** A longer link or button is one that was never closed, and has swallowed the article. */
const MAX_LINK_LENGTH = 500;
const MIN_PROSE_SIZE = 25;
const MIN_SENTENCE_SIZE = 60;
/** Thai has none, so its commonest vowel stands in. */
const PUNCTUATION = /[，。；！？、า]|[,.!?;…।،](?:\s|["”’)]|$)/;
const SENTENCE_END = /[。！？।]|[^\s\d.A-Z]{2}[.!?]["”’“»]?(?:$| [^\da-z])|，.*，/;
const FOR_SCREEN_READERS = /sr-only|screen-?reader|visually-?hidden/;

/** A paragraph, heading, cell or menu item, as a reader sees it. */
export class Line {
  readonly index: number;
  /** The innermost element that holds all of it. */
  holder: Element;
  /** Its runs of text are `Page.texts` from `start` up to but not including `end`. */
  readonly start: number;
  end: number;
  /** In letters, or their equivalent. */
  size = 0;
  linkSize = 0;
  /** Whether it is in a heading, and of which level. */
  readonly heading: number;
  raw = '';
  private tidied: string | undefined;
  private prose: boolean | undefined;
  private sentence: boolean | undefined;

  constructor(index: number, first: Text, heading: number) {
    this.index = index;
    this.holder = first.parent;
    this.start = first.index;
    this.end = first.index;
    this.heading = heading;
  }

  get text(): string {
    this.tidied ??= tidy(this.raw);
    return this.tidied;
  }

  get isLink(): boolean {
    return this.linkSize > this.size * 0.7;
  }

  /** Whether it is running text, and not a label or a menu. */
  get isProse(): boolean {
    this.prose ??=
      !this.heading && this.size - this.linkSize >= MIN_PROSE_SIZE && !this.isLink && PUNCTUATION.test(this.raw);
    return this.prose;
  }

  /** Whether it holds a whole sentence, which a date or a byline with a comma in it does not. */
  get isSentence(): boolean {
    this.sentence ??= this.size > MIN_SENTENCE_SIZE && this.isProse && SENTENCE_END.test(this.text.slice(0, 400));
    return this.sentence;
  }
}

/** Text for screen readers, or a card of links that opens over a name in a paragraph. */
function isUnseenSpan({ className, links, linkLength, textLength, parent }: Element): boolean {
  if (
    links > 2 &&
    linkLength > 100 &&
    linkLength > 0.9 * textLength &&
    [parent?.tag, parent?.parent?.tag].includes('p')
  )
    return true;
  return FOR_SCREEN_READERS.test(className);
}

/** Cuts a page's visible text into lines. */
export function linesOf(page: Page): Line[] {
  const plainLength = (element: Element): number => element.textLength - element.linkLength;
  // Many pages hide everything until a script has run.
  const mostOfPage = plainLength(page.root) / 2;
  const isUnseen = (element: Element): boolean =>
    element.hidden
      ? plainLength(element) <= mostOfPage || element.tag === 'select'
      : (element.tag === 'button' && element.textLength < MAX_LINK_LENGTH) ||
        (element.tag === 'span' && isUnseenSpan(element));
  const lines: Line[] = [];
  let line: Line | undefined;

  function add(run: Text, text: string, inLink: boolean, heading: number): void {
    if (!line) {
      if (!run.textLength) return;
      line = new Line(lines.length, run, heading);
      lines.push(line);
    }
    line.raw += text;
    if (!run.textLength) return;
    const size = (run.textLength + run.syllables * (SYLLABLE_SIZE - 1)) * (text.length / run.text.length);
    if (line.holder !== run.parent) line.holder = commonAncestor(line.holder, run);
    line.end = run.index + 1;
    line.size += size;
    if (inLink) line.linkSize += size;
  }

  function addPreformatted(run: Text, inLink: boolean): void {
    for (const [at, part] of run.text.split('\n').entries()) {
      if (at) line = undefined;
      if (line || part.trim()) add(run, part, inLink, 0);
    }
  }

  function walk(element: Element, inLink: boolean, heading: number, preformatted: boolean): void {
    for (const child of element.children) {
      if (child.tag === undefined) {
        if (preformatted) addPreformatted(child, inLink);
        else add(child, child.text, inLink, heading);
      } else if (!isUnseen(child)) {
        if (child.type.block) line = undefined;

        const link = inLink || (child.tag === 'a' && child.links > 0 && child.textLength < MAX_LINK_LENGTH);
        if (child.children.length)
          walk(child, link, heading || child.type.heading, preformatted || child.tag === 'pre');
        if (child.type.block) line = undefined;
      }
    }
  }

  walk(page.root, false, 0, false);
  return lines;
}
