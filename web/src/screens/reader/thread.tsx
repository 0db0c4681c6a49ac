import { useInfiniteQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Button } from 'antd';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Paged } from '../../../../src/domain/document.ts';
import type { DocumentView } from '../../../../src/domain/selection.ts';
import { read } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { ToneBadge } from '../../ui/badge.tsx';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { Time } from '../../ui/time.tsx';
import { Paragraphs } from './paragraphs.tsx';
import styles from './reader.module.css';

function Post({ view: { document, highlights }, current }: { view: DocumentView; current: boolean }): ReactNode {
  const element = useRef<HTMLLIElement>(null);
  const { author, published, sentiment, text, lang } = document;
  useEffect(() => {
    if (current) element.current?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  return (
    <li ref={element} className={styles.post} aria-current={current}>
      <header className="row">
        <b>{author ?? t('Unknown author', '作者不详')}</b>
        <span className="note">
          <Link
            to="/documents/$id"
            params={{ id: String(document.id) }}
            search
            resetScroll={false}
            replace
            title={t('See this post’s analysis', '查看这条帖子的分析')}
          >
            {published ? <Time value={published} full /> : `#${document.id}`}
          </Link>
        </span>
        {sentiment && <ToneBadge tone={sentiment} />}
      </header>
      <Paragraphs text={text} lang={lang} places={highlights.text} />
    </li>
  );
}

interface Props {
  /** The post that was opened. */
  view: DocumentView;
  firstPage: Paged<DocumentView>;
  query?: string;
}

/** A post within its conversation. */
export function Thread({ view, firstPage, query }: Props): ReactNode {
  const { id } = view.document;
  const [expanded, setExpanded] = useState(false);
  const later = useInfiniteQuery({
    queryKey: ['documents', 'thread', id, query, firstPage.cursor],
    enabled: expanded,
    initialPageParam: firstPage.cursor,
    getNextPageParam: (page: Paged<DocumentView> | undefined) => page?.cursor,
    queryFn: async ({ pageParam: cursor }) =>
      (await read('GET /documents/{id}', { params: { id }, query: { query, cursor } }).queryFn()).thread,
  });
  const posts = [firstPage, ...(later.data?.pages ?? [])].flatMap((page) => page?.items ?? []);
  return (
    <ol className="plain-list">
      {posts.map((post) => (
        <Post key={post.document.id} view={post} current={post.document.id === id} />
      ))}
      {(later.data ? later.hasNextPage : firstPage.cursor) && (
        <li className={`stack ${styles.post}`}>
          <ErrorNotice error={later.error} />
          <Button loading={later.isFetching} onClick={() => (expanded ? later.fetchNextPage() : setExpanded(true))}>
            {t('Show more posts', '加载更多回帖')}
          </Button>
        </li>
      )}
      {!posts.some((post) => post.document.id === id) && <Post view={view} current />}
    </ol>
  );
}
