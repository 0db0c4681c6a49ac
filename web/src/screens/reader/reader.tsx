import { ArrowLeftOutlined, ExportOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { useCanGoBack, useParams, useRouter, useSearch } from '@tanstack/react-router';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { ReplyOf } from '../../../../src/api/contract.ts';
import type { Document } from '../../../../src/domain/document.ts';
import { addressOf } from '../../api/client.ts';
import { read } from '../../api/queries.ts';
import { useCan } from '../../api/session.ts';
import { Columns, Figure } from '../../figures/figure.tsx';
import { SpreadGraph } from '../../figures/spread-graph.tsx';
import { counted, t } from '../../lib/i18n.ts';
import { titleOf } from '../../lib/names.ts';
import { Byline } from '../../ui/byline.tsx';
import { ExternalLink } from '../../ui/external-link.tsx';
import { Highlighted } from '../../ui/highlighted.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { TabTitle } from '../../ui/page.tsx';
import { Analysis } from './analysis.tsx';
import { EditButton, EraseButton } from './edit.tsx';
import { Facts } from './facts.tsx';
import { Paragraphs } from './paragraphs.tsx';
import styles from './reader.module.css';
import { Revisions } from './revisions.tsx';
import { Standings } from './standings.tsx';
import { Thread } from './thread.tsx';

/** It comes through the server, so that the browser contacts no other site. One that cannot be had is left out. */
function LeadImage({ id }: { id: number }): ReactNode {
  const [state, setState] = useState<'loading' | 'shown' | 'failed'>('loading');
  const src = addressOf('GET /documents/{id}/image', { params: { id } });
  if (state === 'failed') return null;
  return (
    <img
      className={styles.image}
      src={src}
      alt=""
      data-state={state}
      onLoad={() => setState('shown')}
      onError={() => setState('failed')}
    />
  );
}

function Sheet({ view, query }: { view: ReplyOf<'GET /documents/{id}'>; query?: string }): ReactNode {
  const { document, highlights, thread } = view;
  return (
    <article className={`panel stack ${styles.sheet}`}>
      <TabTitle title={titleOf(document)} />
      <header>
        <h1 lang={document.lang}>
          <Highlighted text={titleOf(document)} places={highlights.title} />
        </h1>
        <Byline document={document} full />
      </header>
      {document.image && <LeadImage id={document.id} />}
      {thread ? (
        <Thread view={view} firstPage={thread} query={query} />
      ) : (
        <Paragraphs text={document.text} lang={document.lang} places={highlights.text} />
      )}
      <footer>
        <Facts document={document} />
      </footer>
    </article>
  );
}

function Reprints({ document: { id } }: { document: Document }): ReactNode {
  const spread = useQuery(read('GET /documents/{id}/spread', { params: { id } })).data;
  if (!spread || spread.total < 2) return null;
  return (
    <Figure title={t('Spread', '传播路径')} about={counted(spread.total - 1, 'reprint', '篇转载')}>
      <SpreadGraph spread={spread} current={id} />
    </Figure>
  );
}

export function Reader(): ReactNode {
  const id = Number(useParams({ from: '/documents/$id' }).id);
  const { q: query } = useSearch({ from: '/documents/$id' });
  const view = useQuery(read('GET /documents/{id}', { params: { id }, query: { query } }));
  const can = useCan();
  const router = useRouter();
  const canGoBack = useCanGoBack();
  const back = (): unknown =>
    canGoBack ? router.history.back() : router.navigate({ to: '/documents', search: { q: query } });
  const document = view.data?.document;
  return (
    <div className="stack">
      <div className={`row ${styles.tools}`}>
        <Button type="text" icon={<ArrowLeftOutlined aria-hidden />} onClick={back}>
          {t('Back', '返回')}
        </Button>
        {document?.url && (
          <ExternalLink href={document.url}>
            {t('Open the original', '查看原文')} <ExportOutlined aria-hidden />
          </ExternalLink>
        )}
        {document && can('analyst') && <EditButton document={document} />}
        {document && can('admin') && <EraseButton document={document} />}
      </div>
      <Loaded query={view}>
        {(loaded) => (
          <Columns
            key={id}
            side={
              <>
                <Analysis document={loaded.document} query={query} />
                <Standings id={id} />
              </>
            }
          >
            <Sheet view={loaded} query={query} />
            <Reprints document={loaded.document} />
            <Revisions document={loaded.document} />
          </Columns>
        )}
      </Loaded>
    </div>
  );
}
