import type { Block, Cell, Chart, Item, Report, Table } from '../../../domain/report.ts';
import { anchor, html, inline, type Markup, REPORT_POLICY } from './markup.ts';
import { STYLE } from './style.ts';
import { bar, columnChart } from './svg.ts';

function chart(block: Chart): Markup {
  const keys = block.series.map(({ tone, name }) => html`<span><i class="key ${tone}"></i>${name}</span>`);
  return html`<figure><figcaption><b>${block.title}</b>${keys}</figcaption>${columnChart(block)}</figure>`;
}

function contentOf({ line, detail, bar: parts }: Cell): Markup {
  return parts ? bar(parts) : html`${inline(line)}${detail && html`<p class="byline">${inline(detail)}</p>`}`;
}

function table({ columns, rows }: Table): Markup {
  const kind = (at: number): Markup | undefined => (columns[at]?.numeric ? html` class="number"` : undefined);
  const widths = columns.map(({ percent }) => html`<col width="${percent}%">`);
  const head = columns.map(({ title }, at) => (title ? html`<th${kind(at)}>${title}</th>` : html`<td></td>`));
  const body = rows.map(
    (row) => html`<tr>${row.map((cell, at) => html`<td${kind(at)}>${contentOf(cell)}</td>`)}</tr>\n`,
  );
  return html`<table><colgroup>${widths}</colgroup><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}

function item({ title, byline, tone, quote, tags, note }: Item): Markup {
  const mark = tone && html`<b class="${tone.value}">${tone.name}</b> · `;
  return html`<article><h3>${anchor(title)}</h3>
<p class="byline">${mark}${inline(byline)}${tags.map((tag) => html`<span class="tag">${tag}</span>`)}</p>
${quote && html`<blockquote>${quote}</blockquote>`}${note && html`<p class="note">${note}</p>`}</article>\n`;
}

function block(content: Block): Markup {
  switch (content.type) {
    case 'chart':
      return chart(content);
    case 'table':
      return table(content);
    case 'items':
      return html`${content.items.map(item)}`;
    case 'figures':
      return html`<dl>${content.figures.map(
        ({ label, value, detail }) =>
          html`<div><dt>${label}</dt><dd>${anchor(value)}</dd><dd>${inline(detail)}</dd></div>`,
      )}</dl>`;
    default:
      return html`<p class="${content.type}">${inline(content.line)}</p>\n`;
  }
}

export function writeHtml({ language, kind, subject, period, sections }: Report): string {
  return html`<!doctype html>
<html lang="${language === 'zh' ? 'zh-CN' : 'en'}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${REPORT_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${subject} · ${kind} · ${period}</title>
<style>${{ html: STYLE }}</style>
</head>
<body><main>
<header><p class="kind">${kind}</p><h1>${subject}</h1><p>${period}</p></header>
${sections.map(({ title, blocks }) => html`<section><h2>${title}</h2>\n${blocks.map(block)}</section>\n`)}
</main></body>
</html>
`.html;
}
