export type { Node, Text } from './node.ts';
export { childElements, closest, commonAncestor, Element, isElement, linkDensity } from './node.ts';
export { Page, resolveUrl } from './page.ts';
export { parseHtml } from './parse.ts';
export { words } from './tags.ts';
export { lineOf, paragraphsOf, textOf, tidy } from './text.ts';
