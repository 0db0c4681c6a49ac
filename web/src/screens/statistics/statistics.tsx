import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { read } from '../../api/queries.ts';
import { Breakdown } from '../../figures/breakdown.tsx';
import { Figure, SideBySide } from '../../figures/figure.tsx';
import { HotSpots } from '../../figures/hot-spots.tsx';
import { KeywordCloud } from '../../figures/keyword-cloud.tsx';
import { hoursOf } from '../../figures/periods.ts';
import { TimeChart } from '../../figures/time-chart.tsx';
import { counted, t } from '../../lib/i18n.ts';
import { DAY_MS, zoneName } from '../../lib/time.ts';
import { Page, Section } from '../../ui/page.tsx';
import { ExportMenu } from '../browse/export-menu.tsx';
import { SearchBox } from '../browse/search-box.tsx';
import { mistakeIn } from '../browse/search-mistake.ts';
import { type BrowseState, type Change, chosenBy } from '../browse/state.ts';
import { AcrossDay, AcrossYear } from './calendar-lines.tsx';
import { Scope } from './scope.tsx';

/** Up to two days are charted by the hour. */
function isShort(state: BrowseState): boolean {
  const { first, last } = hoursOf(state);
  return first !== undefined && Date.parse(`${last}:00Z`) - Date.parse(`${first}:00Z`) < 2 * DAY_MS;
}

function Figures({ state, total }: { state: BrowseState; total?: number }): ReactNode {
  const overTime = t('Volume and tone over time', '声量与情感走势');
  const lastDay = hoursOf(state).last.slice(0, 10);
  const all = total !== undefined && (
    <Link to="/documents" search={state}>
      {counted(total, 'document', '条内容')}
    </Link>
  );
  return (
    <>
      <Figure title={overTime} actions={all}>
        <TimeChart state={state} label={overTime} unit={isShort(state) ? 'hour' : undefined} />
      </Figure>
      <SideBySide>
        <Figure title={t('By category', '分类')}>
          <Breakdown state={state} by="category" />
        </Figure>
        <Figure title={t('By subcategory', '子分类')}>
          <Breakdown state={state} by="subcategory" />
        </Figure>
        <Figure title={t('Top sites', '主要网站')}>
          <Breakdown state={state} by="site" />
        </Figure>
      </SideBySide>
      <SideBySide key={lastDay}>
        <AcrossYear state={state} start={lastDay} />
        <AcrossDay state={state} start={lastDay} />
      </SideBySide>
      <SideBySide>
        <Figure
          title={t('Keywords', '关键词云')}
          about={t('Of the newest 5,000 documents at most', '至多取最新的 5,000 条内容')}
        >
          <KeywordCloud state={state} limit={80} />
        </Figure>
        <Section title={t('Hot spots', '热点')} about={t('Documents that are alike, grouped', '按内容相似程度归并')}>
          <HotSpots state={state} limit={6} />
        </Section>
      </SideBySide>
    </>
  );
}

export function Statistics(): ReactNode {
  const state = useSearch({ from: '/statistics' });
  const navigate = useNavigate({ from: '/statistics' });
  const change: Change = (changes) => navigate({ search: (before) => ({ ...before, ...changes }) });
  const count = useQuery(read('GET /documents/count', { query: chosenBy(state) }));
  const mistake = mistakeIn(count.error);
  return (
    <Page
      title={t('Statistics', '统计')}
      about={t(
        `Click any mark for its documents. Days follow ${zoneName()}.`,
        `点击图形即可查看对应内容。日期按${zoneName()}计算。`,
      )}
      actions={<ExportMenu state={state} />}
    >
      <SearchBox query={state.q ?? ''} mistake={mistake} onSearch={(q) => change({ q: q || undefined })} />
      <Scope state={state} change={change} />
      {!mistake && <Figures state={state} total={count.data?.count} />}
    </Page>
  );
}
