import type { Block, Item, Line, Report } from '../../../domain/report.ts';

/** All else that Markdown obeys has to begin a line, where crawled text never stands unescaped. */
const plain = (text: string): string => text.replace(/[\\`*_[\]<>|&~#!]|^[-+]|(?<=^\d+)[.)](?= )/g, '\\$&');

/** With `links` off, it is a fraction of the size. */
export function writeMarkdown({ kind, subject, period, sections }: Report, links = true): string {
  const inline = (line: Line): string =>
    line
      .map((part) => {
        if (typeof part === 'string') return plain(part);
        return links ? `[${plain(part.text)}](<${part.href.replace(/[|\\]/g, encodeURIComponent)}>)` : plain(part.text);
      })
      .join('');

  const table = (titles: string[], rows: Line[][]): string =>
    [titles.map(plain), titles.map(() => '---'), ...rows.map((row) => row.map(inline))]
      .map((cells) => `| ${cells.join(' | ')} |`)
      .join('\n');

  const item = ({ title, byline, tone, quote, tags, note }: Item): string => {
    const facts = [tone?.name ?? [], inline(byline), tags.map(plain)].flat().join(' · ');
    const parts = [`### ${inline([title])}`, facts, quote && `> ${plain(quote)}`, note && plain(note)];
    return parts.filter(Boolean).join('\n\n');
  };

  function block(content: Block): string {
    switch (content.type) {
      case 'chart':
        return table(
          [content.title, 'Σ', ...content.series.map(({ name }) => name)],
          content.columns.map(({ label, total, parts }) => [label, total, ...parts].map((each) => [each])),
        );
      case 'table':
        return table(
          content.columns.flatMap(({ title }) => title || []),
          content.rows.map((row) =>
            row.flatMap(({ line, detail, bar }) => (bar ? [] : [detail ? [...line, ' · ', ...detail] : line])),
          ),
        );
      case 'figures':
        return content.figures
          .map(
            ({ label, value, detail }) => `- ${label}: ${inline(detail.length ? [value, ' · ', ...detail] : [value])}`,
          )
          .join('\n');
      case 'items':
        return content.items.map(item).join('\n\n');
      default:
        return (content.type === 'notice' ? '> ' : '') + inline(content.line);
    }
  }

  const body = sections.flatMap(({ title, blocks }) => [`## ${title}`, ...blocks.map(block)]);
  return `${[`# ${plain(subject)}`, `${kind} · ${period}`, ...body].join('\n\n')}\n`;
}
