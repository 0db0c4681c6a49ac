import { CheckOutlined } from '@ant-design/icons';
import { type ReactNode, useId } from 'react';
import { t } from '../../lib/i18n.ts';
import styles from './welcome.module.css';

interface Props {
  number: number;
  title: string;
  about: string;
  done: boolean;
  children: ReactNode;
}

export function Step({ number, title, about, done, children }: Props): ReactNode {
  const id = useId();
  return (
    <section className={styles.step} aria-labelledby={id}>
      <span className={styles.number} data-done={done}>
        {done ? <CheckOutlined aria-label={t('Done', '已完成')} /> : number}
      </span>
      <header>
        <h2 id={id}>{title}</h2>
        <p className="note">{about}</p>
      </header>
      <div className="stack">{children}</div>
    </section>
  );
}
