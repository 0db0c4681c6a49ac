import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Monitor } from '../../../../src/domain/monitor.ts';
import { read } from '../../api/queries.ts';
import { Nothing } from '../../figures/nothing.tsx';
import { counted, t } from '../../lib/i18n.ts';
import { DocumentItem } from '../../ui/document-item.tsx';
import { Section } from '../../ui/page.tsx';

const SHOWN = 3;

export function FirstMatches({ monitor: { id, query } }: { monitor: Monitor }): ReactNode {
  const collected = useQuery(read('GET /documents/count')).data?.count ?? 0;
  const reading = read('GET /documents', { query: { monitor: id, fold: true, limit: SHOWN } });
  const hits = useQuery(reading).data?.items ?? [];
  const documents = counted(collected, 'document', '条内容');
  return (
    <Section
      title={t('First matches', '首批匹配')}
      about={t(`${documents} collected so far`, `已采集 ${documents}`)}
      actions={
        <Link to="/monitors/$id" params={{ id: String(id) }}>
          {t('Open the dashboard', '打开看板')}
        </Link>
      }
    >
      {hits.map((hit) => (
        <DocumentItem key={hit.document.id} hit={hit} query={query} />
      ))}
      {!hits.length && (
        <Nothing>
          {collected
            ? t(
                'None names it yet. Add more sources, or more of its names.',
                '暂时没有内容提到它。可以再添加一些来源或名称。',
              )
            : t('They appear here as soon as a source has been read.', '来源采集完成后，匹配的内容会立即出现在这里。')}
        </Nothing>
      )}
    </Section>
  );
}
