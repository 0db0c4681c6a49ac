import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { t } from '../lib/i18n.ts';

/** The foot of a list that has more pages. */
export function ShowMore({ list }: { list: UseInfiniteQueryResult }): ReactNode {
  if (!list.hasNextPage) return null;
  return (
    <div className="padded" style={{ borderTop: '1px solid var(--line)', textAlign: 'center' }}>
      <Button loading={list.isFetchingNextPage} onClick={() => list.fetchNextPage()}>
        {t('Show more', '加载更多')}
      </Button>
    </div>
  );
}
