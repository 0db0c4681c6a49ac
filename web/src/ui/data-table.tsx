import type { ReactNode } from 'react';
import styles from './data-table.module.css';

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** In pixels. Columns without one share the rest. */
  width?: number;
  kind?: 'number' | 'actions';
}

interface Props<Row> {
  label: string;
  rows: Row[];
  columns: Column<Row>[];
}

/** A table whose rows turn into cards on a phone, each under its first cell, so that nothing scrolls sideways. */
export function DataTable<Row extends { id: number | string }>({ label, rows, columns }: Props<Row>): ReactNode {
  return (
    <table className={styles.table} aria-label={label}>
      <thead>
        <tr>
          {columns.map(({ title, width, kind }) => (
            <th key={title} scope="col" data-kind={kind} style={{ width }}>
              <span className={kind === 'actions' ? 'unseen' : undefined}>{title}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            {columns.map(({ title, cell, kind }) => (
              <td key={title} data-kind={kind} data-title={title}>
                <div>{cell(row)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
