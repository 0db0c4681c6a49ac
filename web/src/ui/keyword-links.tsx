import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { respell } from '../../../src/domain/spelling.ts';
import { quoted } from '../screens/browse/standing-query.ts';
import styles from './keyword-links.module.css';

/** Each word is spelt as in `texts`, and searches for itself. */
export function KeywordLinks({ words, texts }: { words: string[]; texts: string[] }): ReactNode {
  return (
    <div className={styles.words}>
      {respell(words, texts).map((word) => (
        <Link key={word} to="/documents" search={{ q: quoted(word) }}>
          {word}
        </Link>
      ))}
    </div>
  );
}
