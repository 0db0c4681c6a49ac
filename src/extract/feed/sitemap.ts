import type { WrittenEntry, WrittenFeed } from './types.ts';
import { contentOf, lineIn } from './values.ts';
import { child, type XmlElement } from './xml.ts';

const ADDRESS_LINE = /^https?:\/\/[^\s<>"]+$/i;

function entryOf(element: XmlElement): WrittenEntry {
  const news = child(element, 'news:news');
  const image = child(element, 'image:image');
  return {
    link: contentOf(child(element, 'loc')),
    title: lineIn(child(news, 'news:title')),
    published: news ? [contentOf(child(news, 'news:publication_date'))] : [],
    updated: [contentOf(child(element, 'lastmod'))],
    image: image && contentOf(child(image, 'image:loc')),
  };
}

/** sitemaps.org's `urlset` and `sitemapindex`, with Google's news and image extensions. */
export function readSitemap(root: XmlElement, format: WrittenFeed['format']): WrittenFeed {
  const publication = child(child(root.children[0], 'news:news'), 'news:publication');
  return {
    format,
    title: lineIn(child(publication, 'news:name')),
    lang: lineIn(child(publication, 'news:language')),
    entries: root.children.map(entryOf),
  };
}

/** One address to a line. A heading or a comment may stand among them. */
export function readTextSitemap(text: string): WrittenFeed | undefined {
  if (/^\s*[<{]/.test(text)) return undefined;
  const lines = text.split(/[\r\n]+/).flatMap((line) => line.trim() || []);
  const links = lines.filter((line) => ADDRESS_LINE.test(line));
  const others = lines.filter((line) => !line.startsWith('#')).length - links.length;
  return links.length > others ? { format: 'sitemap', entries: links.map((link) => ({ link })) } : undefined;
}
