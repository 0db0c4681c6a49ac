import { COLOURS, TONE_INKS } from './colours.ts';

const variables = Object.entries(COLOURS).map(([name, colour]) => `--${name}: #${colour};`);
const tones = Object.entries(TONE_INKS).map(
  ([tone, ink]) => `.${tone} { fill: var(--${tone}); color: #${ink}; } .key.${tone} { background: var(--${tone}); }`,
);

/** For the screen and for A4 alike. It names only fonts that a system has. */
export const STYLE = `
:root { ${variables.join(' ')} color-scheme: light; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
* { box-sizing: border-box; margin: 0; }
body {
  background: var(--paper); color: var(--ink); overflow-wrap: anywhere;
  font: 14px/1.6 -apple-system, 'Segoe UI', Roboto, Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif;
}
main { max-width: 820px; margin: 24px auto; padding: 48px 56px; background: #fff; box-shadow: 0 1px 4px #0002; }
a { color: var(--accent); text-decoration: none; }
a:hover { text-decoration: underline; }
header { padding-top: 14px; border-top: 5px solid var(--accent); }
header p { color: var(--soft); }
header .kind { color: var(--accent); font-weight: 600; letter-spacing: .12em; text-transform: uppercase; }
h1, h2 { font-family: Georgia, 'Songti SC', 'Noto Serif CJK SC', 'Microsoft YaHei', serif; break-after: avoid; }
h1 { margin: 4px 0; font-size: 30px; line-height: 1.3; }
h2 { padding-bottom: 4px; border-bottom: 1px solid var(--ink); font-size: 18px; }
section { margin-top: 26px; }
section > * + * { margin-top: 10px; }
section:not(:has(article)), article, tr { break-inside: avoid; }
dl { display: flex; flex-wrap: wrap; gap: 10px; }
dl div { flex: 1 1 130px; padding: 10px 14px; background: var(--paper); }
dt, dd + dd, .byline, .footnote, th, figcaption { color: var(--faint); font-size: 12px; }
dt + dd { font-size: 28px; font-weight: 600; line-height: 1.3; }
.notice { padding: 5px 12px; background: var(--warningWash); color: var(--warning); font-size: 12px; }
.notice + .notice { margin-top: 0; padding-top: 0; }
.footnote + .footnote { margin-top: 4px; }
figcaption { display: flex; flex-wrap: wrap; gap: 0 14px; }
figcaption b { margin-right: auto; font-weight: 400; }
.key { display: inline-block; width: 9px; height: 9px; margin-right: 5px; }
.chart { display: block; width: 100%; overflow: visible; font-size: 11px; }
.chart path { stroke: var(--line); }
.chart text { fill: var(--faint); }
.chart .sum { fill: var(--accent); font-weight: 600; }
.bar { display: block; width: 100%; height: 10px; }
.accent { fill: var(--accent); }
${tones.join('\n')}
table { width: 100%; border-collapse: collapse; table-layout: fixed; font-size: 13px; line-height: 1.45; }
th, td { padding: 5px 12px 5px 0; border-bottom: 1px solid var(--line); text-align: left; }
thead > tr > * { padding-top: 0; font-weight: 400; }
td:first-child a, h3 a { color: inherit; }
.number { padding-right: 0; text-align: right; font-variant-numeric: tabular-nums; }
article { padding-bottom: 10px; border-bottom: 1px solid var(--line); }
h3 { font-size: 14px; }
blockquote { margin-top: 4px; padding-left: 10px; border-left: 2px solid var(--line); color: var(--soft); font-size: 13px; }
.tag { margin-left: 6px; padding: 1px 6px; background: var(--paper); color: var(--soft); }
.note { margin-top: 6px; padding: 5px 10px; background: #e5ecf6; font-size: 13px; }
@media screen and (max-width: 700px) {
  main { margin: 0; padding: 20px 14px; }
  h1 { font-size: 22px; }
  table { table-layout: auto; }
  .number { padding-left: 6px; white-space: nowrap; }
}
@page { size: A4; margin: 16mm 16mm 18mm; @bottom-center { content: counter(page) ' / ' counter(pages); color: #${COLOURS.faint}; font: 9px sans-serif; } }
@media print {
  body { background: none; }
  main { max-width: none; margin: 0; padding: 0; box-shadow: none; }
}`;
