import { type ReactNode, useId } from 'react';
import styles from './field-group.module.css';

/** A form's items, two abreast where there is room. One with the class `wide` takes a whole row. */
export function FieldGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.grid}>{children}</div>;
}

/** A part of a long form, with what it is for beside it. */
export function FieldGroup({
  title,
  about,
  children,
}: {
  title: string;
  about: string;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <section className={styles.group} aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        <p className="note">{about}</p>
      </header>
      <FieldGrid>{children}</FieldGrid>
    </section>
  );
}
