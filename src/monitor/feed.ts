import { generateAtomFeed } from 'feedsmith';
import type { Monitor } from '../domain/monitor.ts';
import type { Hit } from '../domain/selection.ts';

/** XML 1.0 has no way to write these. */
const plain = (text: string): string => text.toWellFormed().replace(/(?![\n\t])[\p{Cc}\ufffe\uffff]/gu, ' ');

const TITLE_CHARACTERS = 60;

/** A monitor's matches as Atom (RFC 4287). `origin` is the app's address. */
export function atomFeed(monitor: Monitor, hits: Hit[], origin: string): string {
  // Readers know an entry by its id, so that must not depend on the address by which they came.
  const urn = `urn:caifeng:monitor:${monitor.createdAt}-${monitor.id}`;
  const entries = hits.map(({ document, snippet }) => ({
    id: `${urn}:${document.id}`,
    title: { value: plain(document.title ?? snippet.text.slice(0, TITLE_CHARACTERS)), type: 'text' },
    summary: { value: plain(snippet.text), type: 'text' },
    updated: new Date(document.time),
    authors: [{ name: plain(document.author ?? document.site ?? monitor.name) }],
    links: [{ rel: 'alternate', href: plain(document.url ?? `${origin}/documents/${document.id}`) }],
    categories: document.sentiment && [{ term: document.sentiment }],
  }));
  return generateAtomFeed({
    id: urn,
    title: { value: plain(monitor.name), type: 'text' },
    updated: entries[0]?.updated ?? new Date(monitor.createdAt),
    links: [{ rel: 'alternate', href: `${origin}/monitors/${monitor.id}` }],
    entries,
  });
}
