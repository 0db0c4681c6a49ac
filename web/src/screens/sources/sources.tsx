import { GlobalOutlined, SearchOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Input, Pagination, Segmented } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Source } from '../../../../src/domain/source.ts';
import { useCan } from '../../api/session.ts';
import { sourcesQuery } from '../../api/sources.ts';
import { t } from '../../lib/i18n.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { AddSources, addingHint } from './add-sources.tsx';
import { type SourceState, stateName, stateOf } from './source-state.tsx';
import { SourceTable } from './source-table.tsx';
import styles from './sources.module.css';

const PAGE_SIZE = 50;

function SourceList({ sources }: { sources: Source[] }): ReactNode {
  const [state, setState] = useState<SourceState | 'all'>('all');
  const [words, setWords] = useState('');
  const [page, setPage] = useState(1);
  const found = sources
    .filter(({ name, url, group }) => [name, url, group].join(' ').toLowerCase().includes(words.trim().toLowerCase()))
    .toReversed();
  const inState = (wanted: typeof state): Source[] =>
    found.filter((each) => wanted === 'all' || stateOf(each) === wanted);
  const shown = inState(state);
  const current = Math.max(1, Math.min(page, Math.ceil(shown.length / PAGE_SIZE)));
  const options = (['all', 'failing', 'paused'] as const).map((value) => ({
    value,
    label: `${value === 'all' ? t('All', '全部') : stateName(value)} ${inState(value).length}`,
  }));
  return (
    <>
      <div className={`row ${styles.tools}`}>
        <Segmented<typeof state> aria-label={t('State', '状态')} options={options} value={state} onChange={setState} />
        <Input
          className={styles.find}
          aria-label={t('Find a source', '查找来源')}
          placeholder={t('Name, address or group', '名称、网址或分组')}
          prefix={<SearchOutlined aria-hidden />}
          value={words}
          onChange={(event) => setWords(event.target.value)}
        />
      </div>
      <div className="panel">
        {shown.length ? (
          <SourceTable sources={shown.slice((current - 1) * PAGE_SIZE, current * PAGE_SIZE)} />
        ) : (
          <EmptyState
            icon={<SearchOutlined />}
            title={t('No source matches', '没有符合条件的来源')}
            next={t('Choose All, or try other words.', '请选择“全部”，或换个词查找。')}
          />
        )}
      </div>
      <Pagination
        align="center"
        hideOnSinglePage
        showSizeChanger={false}
        pageSize={PAGE_SIZE}
        total={shown.length}
        current={current}
        onChange={setPage}
      />
    </>
  );
}

export function Sources(): ReactNode {
  const sources = useQuery(sourcesQuery);
  const admin = useCan()('admin');
  const empty = (
    <div className="panel">
      <EmptyState
        icon={<GlobalOutlined />}
        title={t('No sources yet', '还没有来源')}
        next={
          admin
            ? t('Paste an address above, and collection begins at once.', '在上方粘贴网址，随即开始采集。')
            : t('Ask an admin to add one.', '请联系管理员添加。')
        }
      />
    </div>
  );
  return (
    <Page title={t('Sources', '来源')} about={admin ? addingHint() : t('Where Caifeng looks.', '采风从这些地方采集。')}>
      {admin && <AddSources />}
      <Loaded query={sources}>{({ items }) => (items.length ? <SourceList sources={items} /> : empty)}</Loaded>
    </Page>
  );
}
