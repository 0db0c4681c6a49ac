import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Document } from '../../../../src/domain/document.ts';
import { read } from '../../api/queries.ts';
import { Figure } from '../../figures/figure.tsx';
import { t } from '../../lib/i18n.ts';
import { Time } from '../../ui/time.tsx';
import styles from './reader.module.css';

type Version = Pick<Document, 'title' | 'text'>;

const linesOf = ({ title = '', text }: Version): Set<string> => new Set(`${title}\n${text}`.match(/[^\n]+/g));

/** The title and paragraphs that one version has and the other lacks. */
function onlyIn(version: Version, other: Version): string[] {
  const others = linesOf(other);
  return [...linesOf(version)].filter((line) => !others.has(line));
}

/** What the publisher has changed since the document was first collected. */
export function Revisions({ document }: { document: Document }): ReactNode {
  const revisions = useQuery(read('GET /documents/{id}/revisions', { params: { id: document.id } })).data?.items;
  if (!revisions?.length) return null;
  return (
    <Figure title={t('Changed by the publisher', '发布方的修改')}>
      <div className="stack">
        {revisions.map((before, at) => {
          const after = revisions[at - 1] ?? document;
          return (
            <div key={before.replacedAt} className={styles.revision}>
              <p className="note">
                {t('Noticed ', '发现于 ')}
                <Time value={before.replacedAt} full />
              </p>
              {onlyIn(before, after).map((line) => (
                <del key={line}>{line}</del>
              ))}
              {onlyIn(after, before).map((line) => (
                <ins key={line}>{line}</ins>
              ))}
            </div>
          );
        })}
      </div>
    </Figure>
  );
}
