import { FilterOutlined } from '@ant-design/icons';
import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { Button, Drawer } from 'antd';
import { type ReactNode, useRef, useState } from 'react';
import { useCan } from '../../api/session.ts';
import { t } from '../../lib/i18n.ts';
import { useMedia } from '../../lib/use-media.ts';
import { Page } from '../../ui/page.tsx';
import styles from './browse.module.css';
import { Chips } from './chips.tsx';
import { ExportMenu } from './export-menu.tsx';
import { Filters } from './filters.tsx';
import { FirstSteps } from './first-steps.tsx';
import { ResultList } from './result-list.tsx';
import { SaveMonitor } from './save-monitor.tsx';
import { SearchBox } from './search-box.tsx';
import { mistakeIn } from './search-mistake.ts';
import { type Change, countFilters } from './state.ts';
import { Toolbar } from './toolbar.tsx';
import { useResults } from './use-results.ts';

/** The list holds still for this long after the pointer or a key moved in it. */
const HOLD_MS = 3000;
const NEAR_TOP_PX = 120;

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
  const results = useResults(state, mayMove);
  const change: Change = (changes) => navigate({ search: (before) => ({ ...before, ...changes }) });
  const touch = (): void => {
    touchedAt.current = Date.now();
  };

  const mistake = mistakeIn(results.list.error);
  const active = countFilters(state);
  const filters = <Filters state={state} change={change} />;
  const nothingYet = results.list.isSuccess && !results.list.isPlaceholderData && !results.total && !state.q && !active;
  const analyst = useCan()('analyst');
  const actions = !nothingYet && !mistake && (
    <>
      <Link to="/statistics" search={state} className={styles.aside}>
        {t('Statistics of these', '统计这些结果')}
      </Link>
      <ExportMenu state={state} />
      {analyst && <SaveMonitor state={state} />}
    </>
  );
  return (
    <Page title={t('Browse', '浏览')} actions={actions}>
      <SearchBox query={state.q ?? ''} mistake={mistake} onSearch={(q) => change({ q: q || undefined })} />
      <Chips state={state} change={change} />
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
