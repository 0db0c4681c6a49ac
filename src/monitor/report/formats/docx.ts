import * as word from 'docx';
import { ChartRun } from 'docx/charts';
import type { Block, Cell, Chart, Item, Line, Report, Table } from '../../../domain/report.ts';
import { COLOURS, TONE_INKS } from './colours.ts';
import { stylesOf } from './docx-styles.ts';

/** In twentieths of a point: A4, less its margins. */
const MARGIN = 1020;
const TEXT_WIDTH = 11_906 - 2 * MARGIN;

/** A bar is a run of block characters, each about this wide, so that it moves with its row when that is edited. */
const BLOCK_WIDTH = 125;

/** Under more columns than this, LibreOffice would break a level Chinese label after each character. */
const MAX_LEVEL_LABELS = 10;

const RULE = { style: 'single', size: 4, color: COLOURS.line } as const;

function runs(line: Line): word.ParagraphChild[] {
  return line.map((part) =>
    typeof part === 'string'
      ? new word.TextRun(part)
      : new word.ExternalHyperlink({
          link: part.href,
          children: [new word.TextRun({ text: part.text, style: 'Hyperlink' })],
        }),
  );
}

function paragraph(style: string, line: Line, options?: word.IParagraphOptions): word.Paragraph {
  return new word.Paragraph({ style, children: runs(line), ...options });
}

function grid(percents: number[], rows: word.Paragraph[][][], fill?: string): word.Table {
  const columnWidths = percents.map((percent) => Math.floor((TEXT_WIDTH * percent) / 100));
  const cellOf = (children: word.Paragraph[], at: number): word.TableCell =>
    new word.TableCell({
      children,
      width: { size: columnWidths[at] ?? 0, type: 'dxa' },
      verticalAlign: fill ? 'top' : 'center',
      shading: fill ? { type: 'clear', fill } : undefined,
    });
  return new word.Table({
    columnWidths,
    width: { size: TEXT_WIDTH, type: 'dxa' },
    layout: 'fixed',
    margins: { left: 80, right: 80 },
    borders: { ...word.TableBorders.NONE, ...(!fill && { insideHorizontal: RULE, bottom: RULE }) },
    rows: rows.map(
      (cells, at) => new word.TableRow({ children: cells.map(cellOf), cantSplit: true, tableHeader: !fill && !at }),
    ),
  });
}

function bar(parts: NonNullable<Cell['bar']>, percent: number): word.Paragraph {
  const blocks = Math.floor((TEXT_WIDTH * percent) / 100 / BLOCK_WIDTH) - 2;
  const children = parts.map(({ share, tone }) => {
    const text = '█'.repeat(Math.round(share * blocks));
    return new word.TextRun({ text, color: COLOURS[tone ?? 'accent'], font: 'Arial', size: 16 });
  });
  return new word.Paragraph({ style: 'Cell', children });
}

function table({ columns, rows }: Table): word.Table {
  const alignment = (at: number): 'right' | 'left' => (columns[at]?.numeric ? 'right' : 'left');
  const head = columns.map(({ title }, at) => [
    paragraph('Detail', [title], { alignment: alignment(at), keepNext: true }),
  ]);
  const body = rows.map((row) =>
    row.map((cell, at) => [
      cell.bar ? bar(cell.bar, columns[at]?.percent ?? 0) : paragraph('Cell', cell.line, { alignment: alignment(at) }),
      ...(cell.detail ? [paragraph('Detail', cell.detail)] : []),
    ]),
  );
  return grid(
    columns.map(({ percent }) => percent),
    [head, ...body],
  );
}

/** Word's own kind of chart, whose data can be edited. It cannot hold links, so its totals follow it. */
function chart({ title, series, columns }: Chart): word.Paragraph[] {
  const drawing = new ChartRun({
    type: 'column',
    stacking: 'stacked',
    categories: columns.map(({ label }) => label),
    series: series.map(({ tone, name }, at) => ({
      name,
      color: COLOURS[tone],
      values: columns.map(({ parts }) => parts[at]?.count ?? 0),
    })),
    categoryAxis: { labelRotation: columns.length > MAX_LEVEL_LABELS ? -45 : undefined },
    legend: { position: 'top' },
    chartArea: { border: 'none' },
    transformation: { width: 650, height: 240 },
  });
  const totals = columns.flatMap(({ label, total }) => (total.count ? [' · ', `${label} (`, total, ')'] : [])).slice(1);
  return [
    paragraph('Detail', [title], { keepNext: true }),
    new word.Paragraph({ children: [drawing] }),
    paragraph('Detail', totals),
  ];
}

function item({ title, byline, tone, quote, tags, note }: Item): word.Paragraph[] {
  const mark = tone ? [new word.TextRun({ text: `${tone.name} · `, color: TONE_INKS[tone.value], bold: true })] : [];
  const facts = runs([...byline, ...tags.map((tag) => ` · ${tag}`)]);
  return [
    paragraph('Heading2', [title]),
    new word.Paragraph({ style: 'Detail', children: [...mark, ...facts], keepNext: Boolean(quote) }),
    ...(quote ? [paragraph('Quote', [quote])] : []),
    ...(note ? [paragraph('Note', [note])] : []),
  ];
}

function block(content: Block): word.FileChild[] {
  switch (content.type) {
    case 'chart':
      return chart(content);
    case 'table':
      return [table(content)];
    case 'items':
      return content.items.flatMap(item);
    case 'figures': {
      const cells = content.figures.map(({ label, value, detail }) => [
        paragraph('Detail', [label]),
        paragraph('Figure', [value]),
        paragraph('Detail', detail),
      ]);
      const percents = cells.map(() => 100 / cells.length);
      return [grid(percents, [cells], COLOURS.paper)];
    }
    default:
      return [paragraph({ paragraph: 'Normal', footnote: 'Detail', notice: 'Notice' }[content.type], content.line)];
  }
}

export function writeDocx({ language, kind, subject, period, sections }: Report): Promise<Uint8Array> {
  const pageNumber = new word.TextRun({ children: [word.PageNumber.CURRENT, ' / ', word.PageNumber.TOTAL_PAGES] });
  const footer = new word.Paragraph({ style: 'Detail', alignment: 'center', children: [pageNumber] });
  const children = [
    paragraph('Title', [subject]),
    paragraph('Subtitle', [`${kind} · ${period}`]),
    ...sections.flatMap(({ title, blocks }) => [paragraph('Heading1', [title]), ...blocks.flatMap(block)]),
  ];
  const margin = { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN };
  const document = new word.Document({
    title: `${subject} · ${kind}`,
    creator: 'Caifeng',
    lastModifiedBy: 'Caifeng',
    styles: stylesOf(language),
    sections: [
      { properties: { page: { margin } }, footers: { default: new word.Footer({ children: [footer] }) }, children },
    ],
  });
  return word.Packer.toBuffer(document);
}
