import { lazy, type ReactNode, Suspense, useState } from 'react';
import { t } from '../lib/i18n.ts';
import type { CanvasProps } from './canvas.tsx';
import styles from './chart.module.css';

const Canvas = lazy(async () => ({ default: (await import('./canvas.tsx')).Canvas }));

export interface ChartProps extends CanvasProps {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  height: number;
  /** The same figures as text: a heading row, then a row for each data index, its name first. */
  table: { head: string[]; rows: string[][] };
}

function Figures({ label, table, onSelect }: ChartProps): ReactNode {
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {table.head.map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.rows.map(([name, ...cells], index) => (
          <tr key={name}>
            <th scope="row">
              {onSelect ? (
                <button type="button" onClick={() => onSelect(index)}>
                  {name}
                </button>
              ) : (
                name
              )}
            </th>
            {cells.map((cell, column) => (
              <td key={table.head[column + 1]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A chart in the app's theme. ECharts loads when the first one is shown. */
export function Chart(props: ChartProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <figure className={styles.chart}>
      <div role="img" aria-label={props.label} style={{ height: props.height }}>
        <Suspense>
          <Canvas option={props.option} onSelect={props.onSelect} />
        </Suspense>
      </div>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{t('Show as a table', '以表格显示')}</summary>
        {open && <Figures {...props} />}
      </details>
    </figure>
  );
}
