import type { ReactNode } from 'react';
import type { Document } from '../../../src/domain/document.ts';
import { useCategoryName } from '../api/categories.ts';
import { counted, t } from '../lib/i18n.ts';
import { kindName } from '../lib/names.ts';
import { Badge, ToneBadge } from './badge.tsx';
import styles from './document-item.module.css';
import { Time } from './time.tsx';

interface Props {
  document: Document;
  reprints?: number;
  /** The copies that a folded list counts under it, which it shows in place of `reprints`. */
  folded?: number;
  /** Only the site, time and tone. */
  brief?: boolean;
  /** With the whole date, as a reader wants it. */
  full?: boolean;
}

/** Where and when a document appeared, and what is known about it. */
export function Byline({ document, folded, reprints = 0, brief, full }: Props): ReactNode {
  const { site, published, time, kind, views, sentiment, reprintOf, category } = document;
  const { source, author, replies }: Partial<Document> = brief ? {} : document;
  const categoryName = useCategoryName();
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
      {category && !brief && !full && <span>{categoryName(category)}</span>}
      {folded === undefined && reprints > 0 && <span>{counted(reprints, 'reprint', '篇转载')}</span>}
      {folded ? <Badge hue="accent">+{counted(folded, 'reprint', '篇转载')}</Badge> : null}
      {kind === 'post' && <Badge>{kindName(kind)}</Badge>}
      {reprintOf !== undefined && <Badge>{t('Reprint', '转载')}</Badge>}
      {sentiment && <ToneBadge tone={sentiment} />}
    </p>
  );
}
