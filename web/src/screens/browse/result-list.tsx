import { ArrowUpOutlined, SearchOutlined } from '@ant-design/icons';
import { Link } from '@tanstack/react-router';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Hit } from '../../../../src/domain/selection.ts';
import { counted, t } from '../../lib/i18n.ts';
import { DocumentItem } from '../../ui/document-item.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import styles from './browse.module.css';
import { type BrowseState, countFilters } from './state.ts';
import type { Results } from './use-results.ts';

function NoMatch({ state }: { state: BrowseState }): ReactNode {
  const filtered = countFilters(state) > 0;
  return (
    <EmptyState
      icon={<SearchOutlined />}
      title={t('Nothing matches', '没有找到结果')}
      next={
        filtered
          ? t('Some filters are on. Try without them.', '当前有筛选条件，可以去掉后再试。')
          : t(
              'Try fewer words, or put OR between them. New matches appear here as they arrive.',
              '试试减少关键词，或用 OR 连接。有新的匹配内容时会自动出现在这里。',
            )
      }
      action={
        filtered && (
          <Link to="/documents" search={{ q: state.q }}>
            {t('Search without filters', '不加筛选再搜索')}
          </Link>
        )
      }
    />
  );
}

function Hits({ hits, query }: { hits: Hit[]; query?: string }): ReactNode {
  // Ids follow arrival, so a higher one than any at first sight has just come in.
  const [newest] = useState(() => Math.max(...hits.map(({ document }) => document.id)));
  return hits.map((hit) => (
    <DocumentItem key={hit.document.id} hit={hit} query={query} fresh={hit.document.id > newest} />
  ));
}

export function ResultList({ state, results }: { state: BrowseState; results: Results }): ReactNode {
  const { list, waiting, catchUp } = results;

  function showArrivals(): void {
    scrollTo(0, 0);
    catchUp();
  }

  return (
    <>
      <div className={styles.arrivals} role="status">
        {waiting > 0 && (
          <Button type="primary" shape="round" icon={<ArrowUpOutlined aria-hidden />} onClick={showArrivals}>
            {counted(waiting, 'new document', '条新内容')}
          </Button>
        )}
      </div>
      <Loaded query={list}>
        {({ pages }) => {
          // By relevance, an arrival between two pages can put a document on both.
          const hits = [...new Map(pages.flatMap(({ items }) => items).map((hit) => [hit.document.id, hit])).values()];
          return (
            <div className={list.isPlaceholderData ? styles.outdated : undefined} aria-busy={list.isPlaceholderData}>
              {hits.length ? (
                <Hits key={list.isPlaceholderData ? 'old' : JSON.stringify(state)} hits={hits} query={state.q} />
              ) : (
                <NoMatch state={state} />
              )}
            </div>
          );
        }}
      </Loaded>
      {list.hasNextPage && (
        <div className={styles.more}>
          <Button loading={list.isFetchingNextPage} onClick={() => list.fetchNextPage()}>
            {t('Show more', '加载更多')}
          </Button>
        </div>
      )}
    </>
  );
}
