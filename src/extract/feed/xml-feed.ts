import { readSitemap } from './sitemap.ts';
import { readSyndication } from './syndication.ts';
import type { WrittenFeed } from './types.ts';
import { parseXml } from './xml.ts';

/** Room for a licence in a comment, a DTD or a page of PHP warnings ahead of the root. */
const MAX_LEAD_CHARACTERS = 32_768;
/** XML forbids them, but they come along with text that is pasted from word processors. */
const CONTROL_CHARACTERS = /[^\t\n\r -\uffff]/g;

/** `document` is the root of Baidu's news protocol, whose items are those of RSS. */
const FORMATS: Record<string, WrittenFeed['format']> = {
  rss: 'rss',
  channel: 'rss',
  document: 'rss',
  rdf: 'rdf',
  feed: 'atom',
  entry: 'atom',
  urlset: 'sitemap',
  sitemapindex: 'sitemap-index',
};
const ROOT = new RegExp(
  String.raw`<!--[\s\S]*?(?:-->|$)|<(?:!doctype\s+html|html|head|body)[\s>]|<(?:[\w.-]{1,40}:)?(${Object.keys(FORMATS).join('|')})[\s/>]`,
  'gi',
);

/** Where a feed's root starts, unless a web page starts first. */
function rootOf(text: string): { at: number; name: string } | undefined {
  for (const match of text.slice(0, MAX_LEAD_CHARACTERS).matchAll(ROOT)) {
    if (match[1]) return { at: match.index, name: match[1].toLowerCase() };
    if (!match[0].startsWith('<!--')) break;
  }
  return undefined;
}

export function readXmlFeed(text: string): WrittenFeed | undefined {
  const start = rootOf(text);
  const format = start && FORMATS[start.name];
  const root = format && parseXml(text.slice(start.at).replace(CONTROL_CHARACTERS, ''));
  if (!root) return undefined;
  const feed = (format.startsWith('sitemap') ? readSitemap : readSyndication)(root, format);
  // A feed may be empty, but other markup has elements with some of these names.
  const named = /^(?:rss|feed|urlset|sitemapindex)$/.test(start.name) || root.children[0]?.name === 'channel';
  const surely = named && !text.slice(0, start.at).includes('</');
  return surely || feed.entries.some((entry) => entry.link) ? feed : undefined;
}

/** A blank line or a PHP warning ahead of a feed's XML declaration would hide the encoding that it names. */
export function withoutLead(bytes: Uint8Array): Uint8Array {
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb;
  const lead = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString('latin1', 0, MAX_LEAD_CHARACTERS);
  const root = marked ? undefined : rootOf(lead);
  return root ? bytes.subarray(Math.max(0, lead.slice(0, root.at).search(/<\?xml\s/))) : bytes;
}
