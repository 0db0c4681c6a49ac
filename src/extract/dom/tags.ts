import { interned } from './name-cache.ts';

/** What the tree builder and the readers need to know about a tag. */
export interface Tag {
  name: string;
  /** Starts and ends a line of text. */
  block: boolean;
  /** From 1 for `h1` to 6, else 0. */
  heading: number;
  /** Has no content and no end tag. */
  empty: boolean;
  /** Shows no text to a reader. */
  unseen: boolean;
  /** Keeps end tags inside it from closing what is outside it (HTML Standard, "has an element in scope"). */
  scope: boolean;
  /** Finds the end of content that is never tokenised. */
  rawEnd: RegExp | undefined;
  /** The open elements that this start tag ends, unless one of `within` is nearer. */
  closes: { tags: Set<string>; within: Set<string> } | undefined;
}

export const words = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

const BLOCK = words(`address article aside blockquote body br caption center dd details dialog dir div dl dt fieldset
  figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li main menu nav ol option p pre
  section summary table tbody td tfoot th thead tr ul`);
const EMPTY = words('area base basefont br col embed frame hr img input link meta param source track wbr');
const UNSEEN = words('audio canvas datalist dialog noscript object rp rt select template video');
const SCOPE = words('caption object table td template th');
const RAW = words('iframe noembed noframes script style textarea title xmp');
const INLINE = words('a abbr b big cite code em font i img input label link meta s small span strong sub sup time u');

const closing = (tags: string, within: string): Tag['closes'] => ({ tags: words(tags), within: words(within) });
const CELL = closing('td th', 'table');
const DEFINITION = closing('dd dt', 'dl table');
const ROW_GROUP = closing('tbody thead tfoot', 'table');
const CLOSES: Record<string, Tag['closes']> = {
  a: closing('a', 'table td th'),
  dd: DEFINITION,
  dt: DEFINITION,
  li: closing('li', 'ul ol menu table blockquote section article'),
  option: closing('option', 'select'),
  tbody: ROW_GROUP,
  td: CELL,
  tfoot: ROW_GROUP,
  th: CELL,
  tr: closing('tr', 'table'),
};

function rawEndOf(name: string): RegExp | undefined {
  // As in browsers, an HTML block ends a drawing that was left open.
  if (name === 'svg') return /<\/svg|<(?:div|p)[\s>]/gi;
  return RAW.has(name) ? new RegExp(`</${name}[\\s/>]`, 'gi') : undefined;
}

function describe(name: string): Tag {
  return {
    name,
    block: BLOCK.has(name),
    heading: /^h[1-6]$/.test(name) ? Number(name[1]) : 0,
    empty: EMPTY.has(name),
    unseen: UNSEEN.has(name),
    scope: SCOPE.has(name),
    rawEnd: rawEndOf(name),
    closes: Object.hasOwn(CLOSES, name) ? CLOSES[name] : undefined,
  };
}

const KNOWN = new Map(
  [...BLOCK, ...EMPTY, ...UNSEEN, ...SCOPE, ...RAW, ...INLINE, 'svg', 'button'].map((name) => [
    name,
    describe(interned(name)),
  ]),
);

export function tagNamed(name: string): Tag {
  return KNOWN.get(name) ?? describe(name);
}
