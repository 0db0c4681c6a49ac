import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import type { Hit } from '../../../../src/domain/selection.ts';
import { t } from '../../lib/i18n.ts';
import { Byline } from '../../ui/byline.tsx';
import { Section } from '../../ui/page.tsx';
import styles from './overview.module.css';

/** The newest documents. It holds still under the pointer, so that a click lands on what was aimed at. */
export function LiveFeed({ hits }: { hits: Hit[] }): ReactNode {
  const [held, setHeld] = useState<Hit[]>();
  const [newest] = useState(() => Math.max(...hits.map(({ document }) => document.id)));
  return (
    <Section title={t('Just in', '最新动态')} actions={<Link to="/documents">{t('See all', '查看全部')}</Link>}>
      <div onPointerEnter={() => setHeld(hits)} onPointerLeave={() => setHeld(undefined)}>
        {(held ?? hits).map(({ document, snippet }) => (
          <article key={document.id} className={styles.entry} data-fresh={document.id > newest}>
            <Link to="/documents/$id" params={{ id: String(document.id) }} lang={document.lang}>
              {(document.kind === 'article' && document.title) || snippet.text || document.title}
            </Link>
            <Byline document={document} brief />
          </article>
        ))}
      </div>
    </Section>
  );
}
