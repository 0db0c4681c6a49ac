import { words } from '../dom/index.ts';
import type { WrittenEntry, WrittenFeed } from './types.ts';
import { contentOf, ifAddress, lineIn } from './values.ts';
import { child, descendants, type XmlElement } from './xml.ts';

const ENTRIES = words('item entry');
const PICTURES = words('media:thumbnail media:content enclosure link itunes:image');
const PUBLISHED = ['pubdate', 'published', 'issued', 'dc:issued', 'dc:date', 'created', 'dc:created', 'date', 'time'];
const UPDATED = ['updated', 'modified', 'dc:modified'];

function basesOf(element: XmlElement | undefined): string[] {
  if (!element) return [];
  const base = element.attributes.get('xml:base');
  return base ? [...basesOf(element.parent), base] : basesOf(element.parent);
}

function atomLink(parent: XmlElement, relation: string): XmlElement | undefined {
  const links = parent.children.filter(
    ({ name, attributes }) =>
      name === 'link' && attributes.get('href') && (attributes.get('rel')?.toLowerCase() ?? 'alternate') === relation,
  );
  return links.find((link) => link.attributes.get('type')?.includes('html') ?? true) ?? links[0];
}

function linkOf(entry: XmlElement): Pick<WrittenEntry, 'link' | 'bases'> {
  const element = child(entry, 'link');
  const text = contentOf(element).trim();
  if (text) return { link: text, bases: basesOf(element) };
  const alternate = atomLink(entry, 'alternate');
  if (alternate) return { link: alternate.attributes.get('href'), bases: basesOf(alternate) };
  const id = child(entry, 'guid', 'id');
  const permanent = id?.attributes.get('ispermalink')?.toLowerCase() !== 'false';
  const link = permanent ? ifAddress(contentOf(id)) : undefined;
  return { link: link ?? ifAddress(entry.attributes.get('rdf:about')), bases: basesOf(entry) };
}

/** RSS asks for an address, with the name in brackets after it. */
function authorOf(parent: XmlElement): string | undefined {
  const element = child(parent, 'dc:creator', 'author', 'itunes:author');
  const author = lineIn(element?.children.length ? child(element, 'name') : element);
  return author?.match(/^[^\s@]+@\S+ \((.+)\)$/)?.[1] ?? author;
}

function imageOf(entry: XmlElement): string | undefined {
  for (const { name, attributes } of descendants(entry, PICTURES)) {
    const kind = attributes.get('medium') ?? attributes.get('type');
    const pictured = kind ? kind.startsWith('image') : name.includes(':');
    if (pictured) return attributes.get('url') ?? attributes.get('href');
  }
  return undefined;
}

function bodyOf(entry: XmlElement): Pick<WrittenEntry, 'html' | 'text'> {
  const element =
    child(entry, 'content:encoded', 'content', 'text', 'description', 'summary', 'dc:description') ??
    child(child(entry, 'media:group') ?? entry, 'media:description');
  const plain = /^text(?:\/plain)?$/.test(element?.attributes.get('type') ?? '');
  return plain ? { text: contentOf(element) } : { html: contentOf(element) };
}

function timesOf(entry: XmlElement, names: string[]): string[] {
  return names.flatMap((name) => contentOf(child(entry, name)) || []);
}

/** RSS 0.9 to 2.0, RDF and Atom borrow one another's elements, so one reader takes them all. */
export function readSyndication(root: XmlElement, format: WrittenFeed['format']): WrittenFeed {
  const channel = root.children.find(({ name }) => name === 'channel') ?? root;
  const feedAuthor = format === 'atom' ? authorOf(channel) : undefined;
  const entries = (root.name === 'entry' ? [root] : descendants(root, ENTRIES)).map((entry) => ({
    ...linkOf(entry),
    title: lineIn(child(entry, 'title', 'dc:title', 'media:title')),
    published: timesOf(entry, PUBLISHED),
    updated: timesOf(entry, UPDATED),
    author: authorOf(entry) ?? feedAuthor,
    image: imageOf(entry),
    ...bodyOf(entry),
  }));
  return {
    format,
    title: lineIn(child(channel, 'title', 'dc:title')),
    lang: lineIn(child(channel, 'language', 'dc:language')) ?? root.attributes.get('xml:lang'),
    home: ifAddress(atomLink(channel, 'self')?.attributes.get('href')) ?? ifAddress(linkOf(channel).link),
    entries,
  };
}
