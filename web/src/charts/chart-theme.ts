import { FONT, PALETTES, type Scheme, SERIES } from '../theme/palette.ts';

export function chartTheme(scheme: Scheme): object {
  const colors = PALETTES[scheme];
  const axis = {
    axisLine: { lineStyle: { color: colors.edge } },
    axisTick: { show: false },
    axisLabel: { color: colors.faint, hideOverlap: true },
    splitLine: { lineStyle: { color: colors.line } },
  };
  return {
    color: SERIES[scheme],
    textStyle: { fontFamily: FONT, color: colors.soft },
    animationDuration: 250,
    grid: { top: 8, right: 4, bottom: 0, left: 0 },
    categoryAxis: axis,
    valueAxis: axis,
    timeAxis: axis,
    legend: { textStyle: { color: colors.soft }, itemWidth: 10, itemHeight: 10 },
    bar: { barMaxWidth: 28 },
    line: { showSymbol: false },
    tooltip: {
      // Drawn on the canvas: the HTML kind needs inline styles, which the content security policy forbids.
      renderMode: 'richText',
      confine: true,
      backgroundColor: colors.raised,
      borderColor: colors.line,
      textStyle: { color: colors.ink, fontSize: 12 },
    },
  };
}
