import { escapeUTF8 } from 'entities';
import type { Source } from '../../domain/source.ts';

function quoted(text: string): string {
  return `"${escapeUTF8(text.replace(/[\p{Cc}\ufffe\uffff]/gu, ' '))}"`;
}

/** OPML 2.0 has `rss` for a feed and `link` for any other address. */
function outlineOf({ url, name, kind }: Source): string {
  const address = kind === 'feed' || kind === 'unknown' ? 'type="rss" xmlUrl' : 'type="link" url';
  return `<outline text=${quoted(name ?? url)} ${address}=${quoted(url)}/>`;
}

/** Groups become folders. Searches and social queries are no addresses, and are left out. */
export function writeOpml(sources: Source[]): string {
  const listed = sources.filter(({ kind }) => kind !== 'search' && kind !== 'social');
  const lines = [...new Set(listed.map(({ group }) => group))].flatMap((group) => {
    const outlines = listed.filter((source) => source.group === group).map(outlineOf);
    return group ? [`<outline text=${quoted(group)}>`, ...outlines.map((line) => `  ${line}`), '</outline>'] : outlines;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<opml version="2.0">
  <head><title>Caifeng</title></head>
  <body>
${lines.map((line) => `    ${line}\n`).join('')}  </body>
</opml>
`;
}
