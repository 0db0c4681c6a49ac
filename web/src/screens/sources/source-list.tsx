import { SearchOutlined } from '@ant-design/icons';
import { Checkbox, Input, Pagination, Segmented } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Source } from '../../../../src/domain/source.ts';
import { useCan } from '../../api/session.ts';
import { t } from '../../lib/i18n.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { BulkActions } from './bulk-actions.tsx';
import { needsAttention, stateName } from './source-state.tsx';
import { SourceTable } from './source-table.tsx';
import styles from './sources.module.css';

const PAGE_SIZE = 50;

const VIEWS = { all: () => true, troubled: needsAttention, paused: ({ paused }: Source) => paused };
type View = keyof typeof VIEWS;

/** The sources in pages, where an admin can tick some and act on them together. */
function Choosable({ sources }: { sources: Source[] }): ReactNode {
  const admin = useCan()('admin');
  const [page, setPage] = useState(1);
  const [ticked, setTicked] = useState<ReadonlySet<number>>(new Set());
  // What a filter hides is never acted on.
  const chosen = sources.filter(({ id }) => ticked.has(id));
  const current = Math.max(1, Math.min(page, Math.ceil(sources.length / PAGE_SIZE)));
  const choose = (id: number, on: boolean): void =>
    setTicked(new Set(on ? [...ticked, id] : [...ticked].filter((each) => each !== id)));
  return (
    <>
      <div className="panel">
        {admin && (
          <div className={`row padded ${styles.bulk}`}>
            <Checkbox
              checked={chosen.length === sources.length}
              indeterminate={chosen.length > 0 && chosen.length < sources.length}
              onChange={({ target }) => setTicked(new Set(target.checked ? sources.map(({ id }) => id) : []))}
            >
              {chosen.length ? t(`${chosen.length} chosen`, `已选 ${chosen.length} 个`) : t('Choose all', '全选')}
            </Checkbox>
            {chosen.length > 0 && <BulkActions sources={chosen} />}
          </div>
        )}
        <SourceTable
          sources={sources.slice((current - 1) * PAGE_SIZE, current * PAGE_SIZE)}
          chosen={ticked}
          onChoose={admin ? choose : undefined}
        />
      </div>
      <Pagination
        align="center"
        hideOnSinglePage
        showSizeChanger={false}
        pageSize={PAGE_SIZE}
        total={sources.length}
        current={current}
        onChange={setPage}
      />
    </>
  );
}

export function SourceList({ sources }: { sources: Source[] }): ReactNode {
  const [view, setView] = useState<View>('all');
  const [words, setWords] = useState('');
  const found = sources
    .filter(({ name, url, group, via }) =>
      [name, url, group, via?.keywords].join(' ').toLowerCase().includes(words.trim().toLowerCase()),
    )
    .toReversed();
  const shown = found.filter(VIEWS[view]);
  const names = { all: t('All', '全部'), troubled: t('Need attention', '需要关注'), paused: stateName('paused') };
  const options = (Object.keys(VIEWS) as View[]).map((value) => ({
    value,
    label: `${names[value]} ${found.filter(VIEWS[value]).length}`,
  }));
  return (
    <>
      <div className={`row ${styles.tools}`}>
        <Segmented<View> aria-label={t('State', '状态')} options={options} value={view} onChange={setView} />
        <Input
          className={styles.find}
          aria-label={t('Find a source', '查找来源')}
          placeholder={t('Name, address or group', '名称、网址或分组')}
          prefix={<SearchOutlined aria-hidden />}
          value={words}
          onChange={(event) => setWords(event.target.value)}
        />
      </div>
      {shown.length ? (
        <Choosable sources={shown} />
      ) : (
        <div className="panel">
          <EmptyState
            icon={<SearchOutlined />}
            title={t('No source matches', '没有符合条件的来源')}
            next={t('Choose All, or try other words.', '请选择“全部”，或换个词查找。')}
          />
        </div>
      )}
    </>
  );
}
