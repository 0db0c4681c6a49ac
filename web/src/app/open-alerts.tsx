import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { read } from '../api/queries.ts';
import { t } from '../lib/i18n.ts';
import { Badge } from '../ui/badge.tsx';

const MOST_SHOWN = 99;

/** How many alerts nobody has acknowledged, in the colour of the gravest. */
export function OpenAlerts(): ReactNode {
  const { data } = useQuery(read('GET /alerts/count', { query: { acknowledged: false } }));
  if (!data?.count) return null;
  return (
    <span className="figures" style={{ marginLeft: 'auto' }}>
      <Badge hue={data.critical ? 'negative' : data.warning ? 'warning' : 'accent'}>
        {data.count > MOST_SHOWN ? `${MOST_SHOWN}+` : data.count}
        <span className="unseen">{t(' open', ' 条待处理')}</span>
      </Badge>
    </span>
  );
}
