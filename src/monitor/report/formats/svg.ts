import type { Cell, Chart } from '../../../domain/report.ts';
import { anchor, html, type Markup } from './markup.ts';

const WIDTH = 700;
const HEIGHT = 200;
const [LEFT, TOP, BOTTOM] = [42, 16, 24];
const MAX_BAR_WIDTH = 46;

/** About the width of a digit, and half that of a Han character. */
const GLYPH_WIDTH = 6.2;

/** 1, 2 or 5 times a power of ten, such that at most five steps reach the tallest column. */
function stepFor(most: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / 5)));
  return power * ([1, 2, 5].find((times) => times * power * 5 >= most) ?? 10);
}

const widthOf = (text: string): number => GLYPH_WIDTH * text.replace(/\p{Script=Han}/gu, '  ').length;

/** Stacked columns, each part of which is a link. */
export function columnChart({ title, series, columns }: Chart): Markup {
  const most = Math.max(1, ...columns.map(({ total }) => total.count ?? 0));
  const step = stepFor(most);
  const steps = Math.ceil(most / step);
  const y = (count: number): number => HEIGHT - BOTTOM - (count * (HEIGHT - BOTTOM - TOP)) / (steps * step);
  const pitch = (WIDTH - LEFT) / columns.length;
  const width = Math.min(MAX_BAR_WIDTH, pitch * 0.72);
  const labelWidth = Math.max(...columns.map(({ label }) => widthOf(label)));
  const labelEvery = Math.ceil((labelWidth + 10) / pitch);
  const totalsFit = columns.every(({ total }) => widthOf(total.text) <= pitch);

  const grid = Array.from({ length: steps + 1 }, (_, at) => {
    const level = y(at * step);
    return html`<path d="M${LEFT} ${level}H${WIDTH}"/><text x="${LEFT - 8}" y="${level + 4}" text-anchor="end">${at * step}</text>`;
  });
  const bars = columns.map(({ label, total, parts }, at) => {
    const middle = LEFT + pitch * (at + 0.5);
    let below = 0;
    const stack = series.map(({ tone, name }, index) => {
      const part = parts[index];
      if (!part?.count) return false;
      below += part.count;
      const place = html`x="${middle - width / 2}" y="${y(below)}" width="${width}" height="${y(0) - y(part.count)}"`;
      return anchor(part, html`<title>${label} · ${name} ${part.text}</title><rect class="${tone}" ${place}/>`);
    });
    const sum = html`<text class="sum" x="${middle}" y="${y(total.count ?? 0) - 4}">${total.text}</text>`;
    const labelled = at % labelEvery === 0 && middle + labelWidth / 2 <= WIDTH + 4;
    const name = labelled && html`<text x="${middle}" y="${HEIGHT - 6}">${label}</text>`;
    return html`${stack}${totalsFit && total.count ? anchor(total, sum) : false}${name}`;
  });
  return html`<svg class="chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" text-anchor="middle" role="group" aria-label="${title}">${grid}${bars}</svg>`;
}

/** It repeats the figures beside it. */
export function bar(parts: NonNullable<Cell['bar']>): Markup {
  let left = 0;
  const rects = parts.map(({ share, tone = 'accent' }) => {
    left += 100 * share;
    return html`<rect class="${tone}" x="${left - 100 * share}" width="${100 * share}" height="1"/>`;
  });
  return html`<svg class="bar" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">${rects}</svg>`;
}
