import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { readOnce } from '../api/queries.ts';
import { counted } from '../lib/i18n.ts';
import { type BrowseState, chosenBy } from '../screens/browse/state.ts';
import { Loaded } from '../ui/loaded.tsx';
import styles from './figures.module.css';
import { Nothing } from './nothing.tsx';

const SIZE_PX = { least: 13, most: 30 };

/** The first in the middle, and the others to either side in turn. */
function fromTheMiddle<T>(items: T[]): T[] {
  return [...items.filter((_, at) => at % 2).reverse(), ...items.filter((_, at) => at % 2 === 0)];
}

/** The commonest keywords of any choice of documents. Each opens those that have it. */
export function KeywordCloud({ state, limit = 50 }: { state: BrowseState; limit?: number }): ReactNode {
  const cloud = useQuery(readOnce('GET /trends/keywords', { query: { ...chosenBy(state), limit } }));
  const latin = cloud.data?.words.flatMap((each) => (/[a-z]/.test(each.word) ? each.word : [])) ?? [];
  const spelt = useQuery({
    ...readOnce('GET /documents/spellings', { query: { ...chosenBy(state), word: latin } }),
    enabled: latin.length > 0,
  }).data?.words;
  const spellings = new Map(latin.map((each, at) => [each, spelt?.[at]]));
  return (
    <Loaded query={cloud}>
      {({ words }) => {
        if (!words.length) return <Nothing />;
        const [most = 0, least = 0] = [words[0]?.documents, words.at(-1)?.documents];
        return (
          <p className={styles.cloud}>
            {fromTheMiddle(words).map(({ word, forms = [], documents }) => {
              const weight = (documents - least) / (most - least || 1);
              return (
                <Link
                  key={word}
                  to="/documents"
                  search={{ ...state, keyword: [word, ...forms] }}
                  title={counted(documents, 'document', '条')}
                  data-heavy={weight > 0.35}
                  style={{ fontSize: SIZE_PX.least + (SIZE_PX.most - SIZE_PX.least) * weight }}
                >
                  {spellings.get(word) ?? word}
                </Link>
              );
            })}
          </p>
        );
      }}
    </Loaded>
  );
}
