import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Pagination } from 'antd';
import { type ReactNode, useState } from 'react';
import { respell } from '../../../src/domain/spelling.ts';
import type { HotSpot } from '../../../src/domain/trend.ts';
import { readOnce } from '../api/queries.ts';
import { formatNumber, t } from '../lib/i18n.ts';
import { type BrowseState, chosenBy } from '../screens/browse/state.ts';
import { Loaded } from '../ui/loaded.tsx';
import styles from './figures.module.css';
import { Nothing } from './nothing.tsx';
import { ToneBar } from './tone-bar.tsx';

const PAGE = 10;

function Members({ ids }: { ids: number[] }): ReactNode {
  const [page, setPage] = useState(1);
  const titles = useQuery(readOnce('GET /trends/titles', { query: { id: ids.slice((page - 1) * PAGE, page * PAGE) } }));
  return (
    <div className={styles.members}>
      <Loaded query={titles}>
        {({ items }) =>
          items.map(({ id, title, text }) => (
            <Link key={id} to="/documents/$id" params={{ id: String(id) }}>
              {title ?? text}
            </Link>
          ))
        }
      </Loaded>
      <Pagination
        size="small"
        hideOnSinglePage
        showSizeChanger={false}
        pageSize={PAGE}
        total={ids.length}
        current={page}
        onChange={setPage}
      />
    </div>
  );
}

function Spot({ spot, largest }: { spot: HotSpot; largest: number }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details className={styles.spot} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span>
          {spot.label}
          <span className="note">{respell(spot.keywords.slice(0, 5), [spot.label]).join(' · ')}</span>
        </span>
        <ToneBar tone={spot.tone} share={spot.size / largest} />
        <b>{formatNumber(spot.size)}</b>
      </summary>
      {open && <Members ids={spot.documentIds} />}
    </details>
  );
}

/** Any choice of documents, grouped by what they are about. A spot opens to its documents. It runs to a panel's edges. */
export function HotSpots({ state, limit = 8 }: { state: BrowseState; limit?: number }): ReactNode {
  const found = useQuery(readOnce('GET /trends/hot-spots', { query: { ...chosenBy(state), limit } }));
  return (
    <Loaded query={found}>
      {({ spots }) =>
        spots.length ? (
          spots.map((spot) => <Spot key={spot.documentIds[0]} spot={spot} largest={spots[0]?.size ?? 1} />)
        ) : (
          <Nothing>
            {t('Too few documents are alike. Try a longer period.', '相似的内容太少，可以试试更长的时段。')}
          </Nothing>
        )
      }
    </Loaded>
  );
}
