import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { quoted } from '../screens/browse/standing-query.ts';
import styles from './keyword-links.module.css';

/** Each word searches for itself. */
export function KeywordLinks({ words }: { words: string[] }): ReactNode {
  return (
    <div className={styles.words}>
      {words.map((word) => (
        <Link key={word} to="/documents" search={{ q: quoted(word) }}>
          {word}
        </Link>
      ))}
    </div>
  );
}
