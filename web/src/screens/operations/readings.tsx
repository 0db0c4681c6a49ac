import type { ReactNode } from 'react';
import styles from './operations.module.css';

/** A few figures side by side, like a row of dials. */
export function Readings({ items }: { items: { name: string; value: ReactNode; note?: ReactNode }[] }): ReactNode {
  return (
    <dl className={`panel ${styles.readings}`}>
      {items.map(({ name, value, note }) => (
        <div key={name} className="padded">
          <dt className="note">{name}</dt>
          <dd className={`figures ${styles.value}`}>{value}</dd>
          {note && <dd className="note">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
