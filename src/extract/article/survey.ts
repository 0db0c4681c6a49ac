import { type Element, type Page, words } from '../dom/index.ts';
import { isClutter, type Role, roleOf } from './clutter.ts';
import type { Line } from './lines.ts';
import { isNotice, MAX_NOTICE_SIZE } from './phrases.ts';

/** What a block's score is worth to its parent. Two even halves outweigh either; a body and a blurb do not. */
const DECAY = 0.65;
/** A long list of links inside an article must not sink it. */
const WORST_SCORE = -60;

const ROLE_FACTORS: Record<Role, number> = { body: 1.4, content: 1.1, plain: 1, aside: 1, foreign: 1 };
/** Wrappers are often misnamed, so being inside clutter is a handicap and not a bar. */
const INSIDE_ASIDE = 0.35;
const INSIDE_FOREIGN = 0.12;
const BEFORE_HEADLINE = 0.25;
/** So much prose between the headline and a block halves its score. */
const HALVING_GAP = 600;

const TEXT_TAGS = words('p ul ol li dl blockquote pre');
const TABLE_TAGS = words('table tbody thead tr td th');
const CUT_SHORT = /(?:\.\.\.|…)\W{0,3}(?:详[细情]|全文|阅读全文|more|read more)?\W{0,3}$/i;

function worth(line: Line): number {
  if (line.isLink && line.size - line.linkSize < 60) return -Math.min(line.size, 40) / 2;
  const plain = line.size - line.linkSize;
  if (!line.isProse) return line.holder.tag === 'td' || line.holder.tag === 'p' ? plain / 2 : plain / 4;
  if (line.size < MAX_NOTICE_SIZE && isNotice(line.text)) return 0;
  return CUT_SHORT.test(line.raw.trimEnd().slice(-16)) ? plain / 3 : plain;
}

/** How much each element looks like the body of an article, from the lines in it. */
export class Survey {
  /** The worth of the prose in each element, by its index. */
  readonly prose: Float32Array;
  /** The worth of all prose ahead of each line. */
  private readonly proseBefore: Float32Array;
  private readonly scores: Float32Array;
  private readonly lineCounts: Int32Array;
  private readonly proseCounts: Int32Array;
  private readonly firstLines: Int32Array;
  private readonly roles: (Role | undefined)[];
  readonly page: Page;
  private readonly lines: Line[];

  constructor(page: Page, lines: Line[]) {
    const { length } = page.elements;
    this.page = page;
    this.lines = lines;
    this.prose = new Float32Array(length);
    this.proseBefore = new Float32Array(lines.length + 1);
    this.scores = new Float32Array(length);
    this.lineCounts = new Int32Array(length);
    this.proseCounts = new Int32Array(length);
    this.firstLines = new Int32Array(length).fill(lines.length);
    this.roles = new Array(length);
    for (const line of lines) this.addLine(line);
    for (let index = length - 1; index > 0; index--) this.addToParent(page.elements[index] as Element);
  }

  role(element: Element): Role {
    this.roles[element.index] ??= roleOf(element);
    return this.roles[element.index] as Role;
  }

  score(element: Element): number {
    return this.scores[element.index] ?? 0;
  }

  proseIn(element: Element): number {
    return this.prose[element.index] ?? 0;
  }

  lineCount(element: Element): number {
    return this.lineCounts[element.index] ?? 0;
  }

  firstLine(element: Element): number {
    return this.firstLines[element.index] ?? 0;
  }

  proseBetween(from: number, to: number): number {
    return (this.proseBefore[to] ?? 0) - (this.proseBefore[from] ?? 0);
  }

  linesIn(element: Element): Line[] {
    const first = this.firstLine(element);
    return this.lines.slice(first, first + this.lineCount(element));
  }

  /** The element that most looks like the body that belongs to this headline. */
  best(headline: Line | undefined): Element | undefined {
    const handicaps = new Float32Array(this.scores.length).fill(1);
    let best: Element | undefined;
    let most = 0;
    for (const element of this.page.elements) {
      const { index, parent } = element;
      let handicap = parent ? (handicaps[parent.index] ?? 1) : 1;
      const role = this.proseIn(element) ? this.role(element) : 'plain';
      const isApart =
        isClutter(role) || (headline && this.proseIn(element) && role !== 'body' && this.isTeaser(element));
      if (isApart && !(headline && element.contains(headline.holder))) {
        handicap = Math.min(handicap, role === 'aside' ? INSIDE_ASIDE : INSIDE_FOREIGN);
      }
      handicaps[index] = handicap;
      if (this.score(element) <= 0) continue;
      const score = this.score(element) * handicap * ROLE_FACTORS[role] * this.nearness(element, headline);
      if (score >= most) [best, most] = [element, score];
    }
    return best;
  }

  private nearness(element: Element, headline: Line | undefined): number {
    if (!headline) return 1;
    const first = this.firstLine(element);
    if (first + this.lineCount(element) <= headline.index + 1) return BEFORE_HEADLINE;
    if (first <= headline.index) return 1;
    const gap = this.proseBetween(headline.index, first) + (first - headline.index) * 2;
    return Math.max(BEFORE_HEADLINE, HALVING_GAP / (HALVING_GAP + Math.max(0, gap - HALVING_GAP / 2)));
  }

  private addLine(line: Line): void {
    const value = worth(line);
    const prose = line.isProse ? value : 0;
    this.proseBefore[line.index + 1] = (this.proseBefore[line.index] ?? 0) + prose;
    this.add(line.holder.index, value, prose, 1, Number(prose > 0), line.index);
  }

  private addToParent(element: Element): void {
    const lineCount = this.lineCount(element);
    if (!lineCount || !element.parent) return;
    const prose = this.proseIn(element);
    const proseCount = this.proseCounts[element.index] ?? 0;
    let score = Math.max(this.score(element), WORST_SCORE);
    if (prose && (isClutter(this.role(element)) || this.isTeaser(element))) score = Math.min(score, 0);
    else if (score > 0 && !this.isTransparent(element, proseCount)) score *= DECAY;
    this.add(element.parent.index, score, prose, lineCount, proseCount, this.firstLine(element));
  }

  /** Whether it is a paragraph or the like, or all that its parent holds, and so no level of structure. */
  private isTransparent(element: Element, proseCount: number): boolean {
    if (element.textLength === element.parent?.textLength || TEXT_TAGS.has(element.tag)) return true;
    if (TABLE_TAGS.has(element.tag) && (proseCount < 2 || this.proseIn(element) < this.score(element) / 2)) return true;
    return this.lineCount(element) === 1 && this.role(element) !== 'body';
  }

  /** A linked headline with a few lines about what it leads to. */
  isTeaser(element: Element): boolean {
    const count = this.lineCount(element);
    if (count < 2 || count > 10 || (this.proseCounts[element.index] ?? 0) > 2 || element.tag === 'p') return false;
    const lines = this.linesIn(element);
    const title = lines.findIndex((line) => line.isLink && line.size >= 20);
    return (
      title >= 0 &&
      title < lines.findIndex((line) => line.isProse && line.size > 60) &&
      this.proseIn(element) < (lines[title]?.heading ? 1500 : 700)
    );
  }

  private add(index: number, score: number, prose: number, lines: number, proseLines: number, first: number): void {
    this.scores[index] = (this.scores[index] ?? 0) + score;
    this.prose[index] = (this.prose[index] ?? 0) + prose;
    this.lineCounts[index] = (this.lineCounts[index] ?? 0) + lines;
    this.proseCounts[index] = (this.proseCounts[index] ?? 0) + proseLines;
    this.firstLines[index] = Math.min(this.firstLines[index] ?? first, first);
  }
}
