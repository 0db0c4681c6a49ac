import { escapeAttribute, escapeText } from 'entities/escape';
import { type Element, type Node, type Page, words } from '../dom/index.ts';

/** Each element of the copy has this attribute, with its place in `Page.elements`. */
export const ELEMENT_ATTRIBUTE = 'data-element';

/** Send it as the Content-Security-Policy of a response that holds a copy. The copy is safe without it too. */
export const INERT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; form-action 'none'; base-uri 'none'";

/** With no attributes, these only shape text. Any other becomes a `div` or a `span`. */
const KEPT = words(`a b blockquote br caption code dd dl dt em h1 h2 h3 h4 h5 h6 hr i img li ol p pre s small strong sub
  sup table tbody td tfoot th thead tr u ul`);

/** The page's own styles can fetch and can cover things up, so the copy has these instead. */
const STYLE = `body{margin:16px;font:15px/1.6 system-ui,sans-serif;color:#222;background:#fff;overflow-wrap:anywhere}
a{color:#1558b0}td,th{padding:2px 6px;vertical-align:top}.hidden{opacity:.45}
img{display:inline-block;min-width:48px;min-height:32px;background:#e8e8e8;color:#666;font-size:12px}`;

function attributesOf(element: Element): string {
  const span = (name: string): string => {
    const count = Number.parseInt(element.attr(name) ?? '', 10);
    return count > 1 && count < 1000 ? ` ${name}="${count}"` : '';
  };
  const alt = element.tag === 'img' ? ` alt="${escapeAttribute(element.attr('alt') || ' ')}"` : '';
  // What a script would have shown is dimmed rather than left out, so that it can be picked.
  const dimmed = element.hidden ? ' class="hidden"' : '';
  return `${ELEMENT_ATTRIBUTE}="${element.index}"${dimmed}${alt}${span('colspan')}${span('rowspan')}`;
}

function copyOf(node: Node): string {
  if (node.tag === undefined) return escapeText(node.text);
  const { type } = node;
  const kept = KEPT.has(node.tag);
  if (type.rawEnd || type.unseen || (type.empty && !kept)) return '';
  const tag = kept ? node.tag : type.block ? 'div' : 'span';
  const start = `<${tag} ${attributesOf(node)}>`;
  return type.empty ? start : `${start}${node.children.map(copyOf).join('')}</${tag}>`;
}

/**
 * A page to show in the rule editor. It is written afresh from the parsed tree, and nothing of the original survives
 * but text and a few bare tags: so it runs nothing, fetches nothing and leads nowhere.
 */
export function inertCopy(page: Page): string {
  const head = `<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${INERT_POLICY}">`;
  return `<!doctype html>${head}<style>${STYLE}</style><body>${page.root.children.map(copyOf).join('')}</body>`;
}
