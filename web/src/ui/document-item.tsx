import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Hit } from '../../../src/domain/selection.ts';
import { t } from '../lib/i18n.ts';
import { titleOf } from '../lib/names.ts';
import { Badge } from './badge.tsx';
import { Byline } from './byline.tsx';
import styles from './document-item.module.css';
import { Highlighted } from './highlighted.tsx';

interface Props {
  hit: Hit;
  /** The reader highlights it too. */
  query?: string;
  /** Whether it has just arrived. */
  fresh?: boolean;
  /** Small buttons, at the end of its byline. */
  actions?: ReactNode;
}

/** A document in any list. */
export function DocumentItem({ hit, query, fresh, actions }: Props): ReactNode {
  const { document, titleHighlights, snippet, reprints, folded, standing } = hit;
  return (
    <article className={fresh ? `${styles.item} ${styles.fresh}` : styles.item}>
      <h2 lang={document.lang}>
        <Link to="/documents/$id" params={{ id: String(document.id) }} search={{ q: query }}>
          <Highlighted text={titleOf(document)} places={titleHighlights} />
        </Link>
      </h2>
      <p className={styles.snippet} lang={document.lang}>
        <Highlighted text={snippet.text} places={snippet.highlights} />
      </p>
      <div className={styles.foot}>
        <Byline document={document} reprints={reprints} folded={folded} />
        {standing?.annotation?.pinned && <Badge hue="accent">{t('Pinned', '已置顶')}</Badge>}
        {actions}
      </div>
    </article>
  );
}
