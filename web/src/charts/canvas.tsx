import type { EChartsOption } from 'echarts';
import { BarChart, LineChart } from 'echarts/charts';
import { GridComponent, LegendComponent, TooltipComponent } from 'echarts/components';
import { type ECharts, init, use as register } from 'echarts/core';
import { CanvasRenderer } from 'echarts/renderers';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { t } from '../lib/i18n.ts';
import { useScheme } from '../theme/scheme.ts';
import { chartTheme } from './chart-theme.ts';

// Only what is listed here is bundled.
register([BarChart, LineChart, GridComponent, LegendComponent, TooltipComponent, CanvasRenderer]);

export interface CanvasProps {
  option: EChartsOption;
  /** Called for a click on a mark, or on its row of the table. */
  onSelect?: (dataIndex: number, seriesIndex?: number) => void;
}

export function Canvas({ option, onSelect }: CanvasProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [chart, setChart] = useState<ECharts>();
  const scheme = useScheme();
  const select = useEffectEvent((dataIndex: number, seriesIndex?: number) => onSelect?.(dataIndex, seriesIndex));

  useEffect(() => {
    if (!element.current) return;
    const made = init(element.current, chartTheme(scheme), { locale: t('EN', 'ZH') });
    made.on('click', (mark) => select(mark.dataIndex, mark.seriesIndex));
    const observer = new ResizeObserver(() => made.resize());
    observer.observe(element.current);
    setChart(made);
    return () => {
      observer.disconnect();
      made.dispose();
    };
  }, [scheme]);

  useEffect(() => {
    if (!chart || chart.isDisposed()) return;
    const animation = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    chart.setOption({ animation, ...option }, { replaceMerge: 'series' });
  }, [chart, option]);

  return <div ref={element} style={{ height: '100%' }} />;
}
