import type { ReactNode } from 'react';
import type { Document } from '../../../src/domain/document.ts';
import { counted, t } from '../lib/i18n.ts';
import { kindName } from '../lib/names.ts';
import { Badge, ToneBadge } from './badge.tsx';
import styles from './document-item.module.css';
import { Time } from './time.tsx';

interface Props {
  document: Document;
  reprints?: number;
  /** With the whole date, as a reader wants it. */
  full?: boolean;
}

/** Where and when a document appeared, and what is known about it. */
export function Byline({ document, reprints = 0, full }: Props): ReactNode {
  const { site, source, author, published, time, kind, replies, views, sentiment, reprintOf } = document;
  return (
    <p className={styles.byline}>
      {site && <span className={styles.site}>{site}</span>}
      <span>
        {!published && t('Collected ', '采集于 ')}
        <Time value={published ?? time} full={full} />
      </span>
      {source && <span>{t(`Credit: ${source}`, `来源：${source}`)}</span>}
      {author && <span>{author}</span>}
      {replies !== undefined && (full || replies > 0) && <span>{counted(replies, 'reply', '条回复', 'replies')}</span>}
      {full && views !== undefined && <span>{counted(views, 'view', '次浏览')}</span>}
      {reprints > 0 && <span>{counted(reprints, 'reprint', '篇转载')}</span>}
      {kind === 'post' && <Badge>{kindName(kind)}</Badge>}
      {reprintOf !== undefined && <Badge>{t('Reprint', '转载')}</Badge>}
      {sentiment && <ToneBadge tone={sentiment} />}
    </p>
  );
}
