import type { ReactNode } from 'react';
import type { Place } from '../../../../src/domain/selection.ts';
import { Highlighted } from '../../ui/highlighted.tsx';
import styles from './reader.module.css';

/** A document's text, which has one paragraph to a line. */
export function Paragraphs({ text, lang, places }: { text: string; lang?: string; places?: Place[] }): ReactNode {
  return (
    <div className={styles.text} lang={lang}>
      {Array.from(text.matchAll(/[^\n]+/g), ({ 0: line, index }) => (
        <p key={index} dir="auto">
          <Highlighted text={line} places={places} offset={index} />
        </p>
      ))}
    </div>
  );
}
