import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import { type ReactNode, useId, useState } from 'react';
import { steadily } from '../../api/queries.ts';
import { formatNumber, t } from '../../lib/i18n.ts';
import styles from './filters.module.css';
import { type BrowseState, chosenBy } from './state.ts';

export interface Choice {
  key: string | number;
  name: string;
  mark?: ReactNode;
  count?: ReactNode;
  chosen: boolean;
  toggle: () => void;
}

const SHOWN_AT_FIRST = 5;

/** For a choice that no facet counts. It asks only while it is shown. */
export function Count({ state }: { state: BrowseState }): ReactNode {
  const { data } = useQuery(steadily('GET /documents/count', { query: chosenBy(state) }));
  return data && formatNumber(data.count);
}

export function FilterGroup({
  title,
  choices,
  children,
}: {
  title: string;
  choices: Choice[];
  children?: ReactNode;
}): ReactNode {
  const [all, setAll] = useState(false);
  const id = useId();
  if (!choices.length) return null;
  const shown = choices.filter(({ chosen }, index) => all || chosen || index < SHOWN_AT_FIRST);
  return (
    <section className={styles.group} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {shown.map(({ key, name, mark, count, chosen, toggle }) => (
        <button key={key} type="button" className={styles.choice} aria-pressed={chosen} onClick={toggle}>
          {mark}
          <span className={styles.name} title={name}>
            {name}
          </span>{' '}
          {count !== undefined && <span className={styles.count}>{count}</span>}
        </button>
      ))}
      {choices.length > SHOWN_AT_FIRST && (
        <Button type="link" size="small" onClick={() => setAll(!all)}>
          {all ? t('Fewer', '收起') : t('More', '更多')}
        </Button>
      )}
      {children}
    </section>
  );
}
