import type { ReactNode } from 'react';
import type { Span } from '../../lib/spans.ts';
import { Highlighted } from '../../ui/highlighted.tsx';
import styles from './reader.module.css';

/** A document's text, which has one paragraph to a line. */
export function Paragraphs({ text, lang, spans }: { text: string; lang?: string; spans?: Span[] }): ReactNode {
  return (
    <div className={styles.text} lang={lang}>
      {Array.from(text.matchAll(/[^\n]+/g), ({ 0: line, index }) => (
        <p key={index} dir="auto">
          <Highlighted text={line} spans={spans} offset={index} />
        </p>
      ))}
    </div>
  );
}
