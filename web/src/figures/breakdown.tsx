import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Sentiment } from '../../../src/domain/document.ts';
import type { Tally } from '../../../src/domain/selection.ts';
import { useCategories, useCategoryName } from '../api/categories.ts';
import { read } from '../api/queries.ts';
import { formatNumber, say, t } from '../lib/i18n.ts';
import { toneName } from '../lib/names.ts';
import { type BrowseState, chosenBy } from '../screens/browse/state.ts';
import { Loaded } from '../ui/loaded.tsx';
import styles from './figures.module.css';
import { Nothing } from './nothing.tsx';
import { ToneBar, type Tones } from './tone-bar.tsx';

const MOST_BARS = 100;

interface Props {
  state: BrowseState;
  by: 'category' | 'subcategory' | 'site' | 'sentiment';
  /** How many bars show at first. */
  rows?: number;
}

function barsOf({ rows }: Tally): { value: string; count: number; tone: Tones }[] {
  const bars = new Map<string, { count: number; tone: Tones }>();
  for (const { values, count } of rows.filter(({ values }) => values[0] !== null)) {
    const bar = bars.get(String(values[0])) ?? { count: 0, tone: { negative: 0, neutral: 0, positive: 0 } };
    bar.count += count;
    bar.tone[(values[1] ?? 'neutral') as Sentiment] += count;
    bars.set(String(values[0]), bar);
  }
  return [...bars].map(([value, bar]) => ({ value, ...bar })).sort((a, b) => b.count - a.count);
}

/** Any choice of documents as bars, the longest first. Each is a link to exactly its documents. */
export function Breakdown({ state, by, rows = 10 }: Props): ReactNode {
  const [all, setAll] = useState(false);
  const categories = useCategories();
  const categoryName = useCategoryName();
  const tally = useQuery(read('GET /documents/tally', { query: { ...chosenBy(state), by: [by, 'sentiment'] } }));
  const nameOf = {
    category: categoryName,
    subcategory: (code: string) => {
      // Many categories have a subcategory of the same name, such as General.
      const namesakes = categories.filter((each) =>
        each.subcategories.some(({ name }) => say(name) === categoryName(code)),
      );
      const parent = namesakes.find(({ subcategories }) => subcategories.some((each) => each.code === code));
      return parent && namesakes.length > 1 ? `${say(parent.name)} › ${categoryName(code)}` : categoryName(code);
    },
    site: String,
    sentiment: (tone: string) => toneName(tone as Sentiment),
  }[by];
  return (
    <Loaded query={tally}>
      {(loaded) => {
        const bars = barsOf(loaded);
        const longest = bars[0]?.count;
        if (!longest) return <Nothing />;
        return (
          <div className={styles.bars}>
            {bars.slice(0, all ? MOST_BARS : rows).map(({ value, count, tone }) => (
              <Link key={value} to="/documents" search={{ ...state, [by]: [value] }}>
                <span title={nameOf(value)}>{nameOf(value)}</span>
                <ToneBar tone={tone} share={count / longest} />
                <b>{formatNumber(count)}</b>
              </Link>
            ))}
            {bars.length > rows && (
              <Button type="link" size="small" onClick={() => setAll(!all)}>
                {all ? t('Fewer', '收起') : t('More', '更多')}
              </Button>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}
