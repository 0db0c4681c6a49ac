import { decodeHTML } from 'entities/decode';
import type { Element, Text } from './node.ts';
import { tidy } from './text.ts';
import type { TreeBuilder } from './tree-builder.ts';

/** An absolute http(s) address without its fragment, or nothing for a script, mail or malformed link. */
export function resolveUrl(href: string | undefined, base?: string): string | undefined {
  if (href === undefined) return undefined;
  const url = URL.parse(href, base);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') return undefined;
  const fragment = url.href.indexOf('#');
  return fragment < 0 ? url.href : url.href.slice(0, fragment);
}

function readMetas(elements: readonly Element[]): Map<string, string> {
  const metas = new Map<string, string>();
  for (const element of elements) {
    const content = element.attr('content')?.trim();
    if (!content) continue;
    for (const attribute of ['property', 'name', 'itemprop', 'http-equiv']) {
      const key = element.attr(attribute)?.trim().toLowerCase();
      if (key && !metas.has(key)) metas.set(key, content);
    }
  }
  return metas;
}

/** A parsed page. */
export class Page {
  readonly html: string;
  /** Where it was fetched from, else the address that it gives for itself. */
  readonly url: string | undefined;
  /** Holds everything; the page may have no `<html>` or `<body>`, or several. */
  readonly root: Element;
  /** In document order, from the root. */
  readonly elements: readonly Element[];
  /** In document order, without runs of only white space. */
  readonly texts: readonly Text[];
  /** The first `content` for each `<meta>` name, property, itemprop and http-equiv, by its key in lower case. */
  readonly metas: ReadonlyMap<string, string>;
  /** The text of `<title>`. */
  readonly title: string;
  readonly canonical: string | undefined;
  private readonly base: string | undefined;
  private readonly byTag: Map<string, Element[]>;

  constructor(html: string, url: string | undefined, tree: TreeBuilder) {
    this.html = html;
    this.root = tree.root;
    this.elements = tree.elements;
    this.texts = tree.texts;
    this.byTag = tree.byTag;
    this.metas = readMetas(this.all('meta'));
    this.title = tidy(decodeHTML(this.all('title')[0]?.raw ?? ''));
    const base =
      resolveUrl(
        this.all('base')
          .find((element) => element.attr('href'))
          ?.attr('href'),
        url,
      ) ?? url;
    const canonical = this.all('link').find((link) => link.attr('rel')?.toLowerCase() === 'canonical');
    this.canonical = resolveUrl(canonical?.attr('href') || undefined, base);
    this.url = url ?? this.canonical ?? resolveUrl(this.metas.get('og:url'));
    this.base = base ?? this.url;
  }

  /** The elements with this tag, in document order. */
  all(tag: string): readonly Element[] {
    return this.byTag.get(tag) ?? [];
  }

  /** An element's descendants, in document order. */
  within(element: Element): Element[] {
    return this.elements.slice(element.index + 1, element.end);
  }

  /** The content of the first of these `<meta>` keys that the page has. */
  meta(...keys: string[]): string | undefined {
    for (const key of keys) if (this.metas.has(key)) return this.metas.get(key);
    return undefined;
  }

  /** As `resolveUrl`, against the page's `<base>` or address. */
  resolve(href: string | undefined): string | undefined {
    return resolveUrl(href, this.base);
  }
}
