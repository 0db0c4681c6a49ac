import { ArrowLeftOutlined, ExportOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { useCanGoBack, useParams, useRouter, useSearch } from '@tanstack/react-router';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { ReplyOf } from '../../../../src/api/contract.ts';
import { read } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { titleOf } from '../../lib/names.ts';
import { Byline } from '../../ui/byline.tsx';
import { ExternalLink } from '../../ui/external-link.tsx';
import { Highlighted } from '../../ui/highlighted.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { TabTitle } from '../../ui/page.tsx';
import { Facts } from './facts.tsx';
import { Paragraphs } from './paragraphs.tsx';
import styles from './reader.module.css';
import { Reprints } from './reprints.tsx';
import { Thread } from './thread.tsx';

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
      {thread ? (
        <Thread key={document.id} view={view} firstPage={thread} query={query} />
      ) : (
        <Paragraphs text={document.text} lang={document.lang} places={highlights.text} />
      )}
      <footer>
        <Facts document={document} />
      </footer>
    </article>
  );
}

export function Reader(): ReactNode {
  const id = Number(useParams({ from: '/documents/$id' }).id);
  const { q: query } = useSearch({ from: '/documents/$id' });
  const view = useQuery(read('GET /documents/{id}', { params: { id }, query: { query } }));
  const router = useRouter();
  const canGoBack = useCanGoBack();
  const back = (): unknown =>
    canGoBack ? router.history.back() : router.navigate({ to: '/documents', search: { q: query } });
  const url = view.data?.document.url;
  return (
    <div className={`stack ${styles.reader}`}>
      <div className={`row ${styles.tools}`}>
        <Button type="text" icon={<ArrowLeftOutlined aria-hidden />} onClick={back}>
          {t('Back', '返回')}
        </Button>
        {url && (
          <ExternalLink href={url}>
            {t('Open the original', '查看原文')} <ExportOutlined aria-hidden />
          </ExternalLink>
        )}
      </div>
      <Loaded query={view}>
        {(loaded) => (
          <>
            <Sheet view={loaded} query={query} />
            <Reprints document={loaded.document} query={query} />
          </>
        )}
      </Loaded>
    </div>
  );
}
