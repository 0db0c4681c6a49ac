import { styleText } from 'node:util';
import type { Document } from '../domain/document.ts';
import type { Highlighted, Hit } from '../domain/selection.ts';
import { formatMinute } from '../text/zone.ts';
import { oneLine } from './terminal.ts';

const coloured = process.stdout.isTTY && process.stdout.hasColors();
export const style: typeof styleText = (format, text) => (coloured ? styleText(format, text) : text);

function lit({ text, highlights }: Highlighted): string {
  const line = oneLine(text);
  const parts = highlights.map(
    ({ start, end }, index) =>
      line.slice(highlights[index - 1]?.end ?? 0, start) + style('red', line.slice(start, end)),
  );
  return parts.join('') + line.slice(highlights.at(-1)?.end ?? 0);
}

export function whenOf(
  { published, time }: Pick<Document, 'published' | 'time'>,
  timezone: string,
): string | undefined {
  return published?.includes('T') ? formatMinute(timezone, time) : published;
}

/** A result for people to read: its title, when and where it appeared, and why it matched. */
export function formatHit({ document, titleHighlights, snippet }: Hit, timezone: string): string {
  const { title, url, site } = document;
  const when = whenOf(document, timezone);
  const lines = [
    title && style('bold', lit({ text: title, highlights: titleHighlights })),
    (when ?? url ?? site) && style('dim', oneLine([when, url ?? site].filter(Boolean).join('  '))),
    lit(snippet),
  ];
  return `${lines.filter(Boolean).join('\n')}\n\n`;
}
