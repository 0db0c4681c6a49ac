import { type ReactNode, useId } from 'react';
import { t } from '../lib/i18n.ts';
import styles from './page.module.css';

interface HeadingProps {
  title: string;
  /** One sentence on what this is for. */
  about?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** Names the browser's tab. */
export function TabTitle({ title }: { title: string }): ReactNode {
  return <title>{`${title} · ${t('Caifeng', '采风')}`}</title>;
}

/** The frame of a screen. */
export function Page({ title, about, actions, children }: HeadingProps): ReactNode {
  return (
    <div className="stack">
      <TabTitle title={title} />
      <header className={styles.header}>
        <div>
          <h1>{title}</h1>
          {about && <p className="note">{about}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

/** A titled panel within a screen. Its content runs to the edges, as a table should; wrap other content in `padded`. */
export function Section({ title, about, actions, children }: HeadingProps): ReactNode {
  const id = useId();
  return (
    <section className="panel" aria-labelledby={id}>
      <header className={`padded ${styles.header}`}>
        <div>
          <h2 id={id}>{title}</h2>
          {about && <p className="note">{about}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </section>
  );
}
