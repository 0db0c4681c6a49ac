import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { Button, Select } from 'antd';
import type { ReactNode } from 'react';
import { SENTIMENTS, type Sentiment } from '../../../../src/domain/document.ts';
import { MATCH_VIEWS, type MatchView } from '../../../../src/domain/monitor.ts';
import { Nothing } from '../../figures/nothing.tsx';
import { counted, t } from '../../lib/i18n.ts';
import { toneName } from '../../lib/names.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { ExportMenu } from '../browse/export-menu.tsx';
import { useResults } from '../browse/use-results.ts';
import { MatchItem } from './match-item.tsx';
import styles from './monitor.module.css';
import { useMonitor } from './use-monitor.ts';

function views(): Record<MatchView, [name: string, whenEmpty: string]> {
  const none = t('No match yet. They appear here as they arrive.', '还没有匹配内容，新内容到达后会出现在这里。');
  return {
    shown: [t('Counted', '计入统计'), none],
    pinned: [t('Pinned', '已置顶'), t('Pin a match to put it in reports.', '置顶的内容会出现在报告中。')],
    annotated: [t('Annotated', '已标注'), t('No match has been annotated.', '还没有标注过的内容。')],
    filtered: [t('Filtered out', '已过滤'), t('Nothing is hidden as irrelevant.', '没有因不相关而隐藏的内容。')],
    excluded: [
      t('Excluded', '已排除'),
      t('Exclude a match to leave it out of figures and reports.', '排除的内容不计入统计和报告。'),
    ],
    all: [t('Everything', '全部'), none],
  };
}

/** A list that moved while it is being worked on would put another document under a click. */
function isUntouched(): boolean {
  return !scrollY && !document.querySelector('main li:is(:hover, :focus-within)');
}

export function Matches(): ReactNode {
  const monitor = useMonitor();
  const { view = 'shown', sentiment } = useSearch({ from: '/monitors/$id/matches' });
  const navigate = useNavigate({ from: '/monitors/$id/matches' });
  const state = { monitor: monitor.id, view, sentiment, reprints: 'all' as const };
  const { list, total, waiting, catchUp } = useResults(state, isUntouched);
  return (
    <section className="panel" aria-label={t('Matches', '匹配内容')}>
      <div className={`padded row ${styles.apart}`}>
        <div className="row">
          <Select
            aria-label={t('Which matches', '显示范围')}
            className={styles.choice}
            value={view}
            options={MATCH_VIEWS.map((value) => ({ value, label: views()[value][0] }))}
            onChange={(chosen) => navigate({ search: { view: chosen, sentiment } })}
          />
          <Select<Sentiment | undefined>
            allowClear
            aria-label={t('Tone', '情感')}
            className={styles.choice}
            placeholder={t('Any tone', '不限情感')}
            value={sentiment?.[0]}
            options={SENTIMENTS.map((value) => ({ value, label: toneName(value) }))}
            onChange={(tone) => navigate({ search: { view, sentiment: tone && [tone] } })}
          />
          <span className="note">{list.data && counted(total, 'match', '条', 'matches')}</span>
          {waiting > 0 && (
            <Button type="link" onClick={catchUp}>
              {t(`Show ${waiting} new`, `显示 ${waiting} 条新内容`)}
            </Button>
          )}
        </div>
        <div className="row">
          <Link to="/documents" search={state}>
            {t('Search within', '在其中搜索')}
          </Link>
          <ExportMenu state={state} />
        </div>
      </div>
      <Loaded query={list}>
        {({ pages }) =>
          pages[0]?.items.length ? (
            <ul className="plain-list">
              {pages
                .flatMap(({ items }) => items)
                .map((hit) => (
                  <MatchItem key={hit.document.id} hit={hit} query={monitor.query} />
                ))}
            </ul>
          ) : (
            <Nothing>{sentiment ? t('None has this tone.', '没有这种情感的内容。') : views()[view][1]}</Nothing>
          )
        }
      </Loaded>
      <ShowMore list={list} />
    </section>
  );
}
