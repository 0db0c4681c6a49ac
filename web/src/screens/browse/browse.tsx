import { FilterOutlined } from '@ant-design/icons';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Button, Drawer } from 'antd';
import { type ReactNode, useRef, useState } from 'react';
import { isProblem } from '../../api/queries.ts';
import { say, t } from '../../lib/i18n.ts';
import { useMedia } from '../../lib/use-media.ts';
import { Page } from '../../ui/page.tsx';
import styles from './browse.module.css';
import { Filters } from './filters.tsx';
import { FirstSteps } from './first-steps.tsx';
import { ResultList } from './result-list.tsx';
import { type Mistake, SearchBox } from './search-box.tsx';
import { type Change, chosenBy, countFilters } from './state.ts';
import { Toolbar } from './toolbar.tsx';
import { useResults } from './use-results.ts';

/** The list holds still for this long after the pointer or a key moved in it. */
const HOLD_MS = 3000;
const NEAR_TOP_PX = 120;

function mistakeIn(error: unknown): Mistake | undefined {
  if (!isProblem(error, 'invalid')) return undefined;
  const { message, details: { start, end } = {} } = error.data;
  return typeof start === 'number' && typeof end === 'number' ? { message: say(message), start, end } : undefined;
}

function FilterDrawer({ active, children }: { active: number; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  const title = t('Filters', '筛选');
  return (
    <>
      <Button
        size="small"
        type={active ? 'primary' : 'default'}
        icon={<FilterOutlined aria-hidden />}
        onClick={() => setOpen(true)}
      >
        {active ? `${title} ${active}` : title}
      </Button>
      <Drawer size={300} title={title} open={open} onClose={() => setOpen(false)} destroyOnHidden>
        {children}
      </Drawer>
    </>
  );
}

export function Browse(): ReactNode {
  const state = useSearch({ from: '/documents' });
  const navigate = useNavigate({ from: '/documents' });
  const wide = useMedia('(width >= 1100px)');
  const touchedAt = useRef(0);
  const mayMove = (): boolean => scrollY < NEAR_TOP_PX && Date.now() - touchedAt.current > HOLD_MS;
  const results = useResults(chosenBy(state), state.order, mayMove);
  const change: Change = (changes) => navigate({ search: (before) => ({ ...before, ...changes }) });
  const touch = (): void => {
    touchedAt.current = Date.now();
  };

  const mistake = mistakeIn(results.list.error);
  const active = countFilters(state);
  const filters = <Filters state={state} change={change} />;
  const nothingYet = results.list.isSuccess && !results.list.isPlaceholderData && !results.total && !state.q && !active;
  return (
    <Page title={t('Browse', '浏览')}>
      <SearchBox query={state.q ?? ''} mistake={mistake} onSearch={(q) => change({ q: q || undefined })} />
      {nothingYet && <FirstSteps />}
      {!nothingYet && !mistake && (
        <div className={styles.columns}>
          <section className="panel" aria-label={t('Results', '搜索结果')}>
            <Toolbar state={state} change={change} total={results.list.data && results.total}>
              {!wide && <FilterDrawer active={active}>{filters}</FilterDrawer>}
            </Toolbar>
            <div onPointerMove={touch} onKeyUpCapture={touch}>
              <ResultList state={state} results={results} />
            </div>
          </section>
          {wide && <aside aria-label={t('Filters', '筛选')}>{filters}</aside>}
        </div>
      )}
    </Page>
  );
}
