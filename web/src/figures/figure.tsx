import type { ComponentProps, ReactNode } from 'react';
import { Section } from '../ui/page.tsx';
import styles from './figures.module.css';

/** A titled panel for a chart, bars or a cloud. */
export function Figure({ children, ...heading }: ComponentProps<typeof Section>): ReactNode {
  return (
    <Section {...heading}>
      <div className={`padded ${styles.figure}`}>{children}</div>
    </Section>
  );
}

/** Panels side by side, as many as there is room for. */
export function SideBySide({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.grid}>{children}</div>;
}

interface ColumnsProps {
  side: ReactNode;
  /** Ends the wide column. On a small screen it comes after `side`. */
  foot?: ReactNode;
  children: ReactNode;
}

/** A wide column of panels with a narrow one beside it, or under it on a small screen. */
export function Columns({ side, foot, children }: ColumnsProps): ReactNode {
  return (
    <div className={styles.columns}>
      <div className="stack">{children}</div>
      <div className="stack">{side}</div>
      {foot && <div>{foot}</div>}
    </div>
  );
}
