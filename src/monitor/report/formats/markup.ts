import { escapeUTF8 } from 'entities/escape';
import type { Line, Link } from '../../../domain/report.ts';

/** Wherever the file is opened, it runs nothing and loads nothing. */
export const REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

/** Text that is HTML already. */
export interface Markup {
  html: string;
}

type Gap = string | number | Markup | undefined | false | Gap[];

function written(gap: Gap): string {
  if (Array.isArray(gap)) return gap.map(written).join('');
  if (typeof gap === 'number') return String(Number(gap.toFixed(2)));
  return typeof gap === 'string' ? escapeUTF8(gap) : gap ? gap.html : '';
}

/** A template that escapes all that is not itself made by it. */
export function html(parts: TemplateStringsArray, ...gaps: Gap[]): Markup {
  return { html: parts.map((part, at) => part + written(gaps[at])).join('') };
}

export function anchor({ text, href, count }: Link, content: Gap = text): Markup {
  const counted = count !== undefined && html` data-count="${count}"`;
  return html`<a href="${href}"${counted} target="_blank" rel="noreferrer">${content}</a>`;
}

export const inline = (line: Line): Gap => line.map((part) => (typeof part === 'string' ? part : anchor(part)));
