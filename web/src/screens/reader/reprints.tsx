import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Document } from '../../../../src/domain/document.ts';
import { read } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { DocumentItem } from '../../ui/document-item.tsx';
import { Section } from '../../ui/page.tsx';

const MOST_SHOWN = 200;

export function Reprints({ document, query }: { document: Document; query?: string }): ReactNode {
  const { data } = useQuery(
    read('GET /documents', { query: { reprintOf: document.id, order: 'oldest', limit: MOST_SHOWN } }),
  );
  if (!data?.items.length) return null;
  return (
    <Section
      title={t('Reprints', '转载')}
      about={data.cursor && t(`The first ${MOST_SHOWN}`, `最早的 ${MOST_SHOWN} 篇`)}
    >
      {data.items.map((hit) => (
        <DocumentItem key={hit.document.id} hit={hit} query={query} />
      ))}
    </Section>
  );
}
