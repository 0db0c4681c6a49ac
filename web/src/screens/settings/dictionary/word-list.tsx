import { BookOutlined, SearchOutlined } from '@ant-design/icons';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Button, Input, Pagination, Segmented } from 'antd';
import { type ReactNode, useState } from 'react';
import { type DictionaryWord, WORD_STATUSES, type WordStatus } from '../../../../../src/domain/dictionary.ts';
import { read, send } from '../../../api/queries.ts';
import { formatNumber, t } from '../../../lib/i18n.ts';
import { useDebounced } from '../../../lib/use-debounced.ts';
import { type Column, DataTable } from '../../../ui/data-table.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { Time } from '../../../ui/time.tsx';
import { useAction } from '../../../ui/use-action.ts';
import operations from '../../operations/operations.module.css';
import sources from '../../sources/sources.module.css';

const PAGE_SIZE = 50;

function Words({ words }: { words: DictionaryWord[] }): ReactNode {
  const act = useAction();
  const verbs = { added: t('Keep', '采用'), rejected: t('Reject', '排除') };
  const columns: Column<DictionaryWord>[] = [
    {
      title: t('Word', '词语'),
      cell: ({ word }) => (
        <Link to="/documents" search={{ q: `"${word}"` }} lang="zh">
          {word}
        </Link>
      ),
    },
    {
      title: t('Seen in', '出现篇数'),
      width: 110,
      kind: 'number',
      cell: ({ documents }) => (documents ? formatNumber(documents) : '—'),
    },
    { title: t('Since', '时间'), width: 160, cell: ({ at }) => <Time value={at} /> },
    {
      title: t('Actions', '操作'),
      width: 160,
      kind: 'actions',
      cell: ({ word, status: now }) =>
        (['added', 'rejected'] as const)
          .filter((status) => status !== now)
          .map((status) => (
            <Button
              key={status}
              type="link"
              size="small"
              onClick={() => act(send('PUT /dictionary', { body: { words: [word], status } }))}
            >
              {verbs[status]}
            </Button>
          )),
    },
  ];
  if (words.length)
    return (
      <DataTable
        label={t('Words', '词语')}
        rows={words.map((each) => ({ ...each, id: each.word }))}
        columns={columns}
      />
    );
  return (
    <EmptyState
      icon={<BookOutlined />}
      title={t('No words here', '这里还没有词语')}
      next={t(
        'Caifeng finds new words as documents come in, and uses them unless you reject them. You can add your own too.',
        '采风会在文档中自动发现新词并启用，除非你将其排除。你也可以自行添加。',
      )}
    />
  );
}

export function WordList({
  status,
  onStatus,
}: {
  status: WordStatus;
  onStatus: (status: WordStatus) => void;
}): ReactNode {
  const [typed, setTyped] = useState('');
  const [turned, setTurned] = useState({ status, page: 1 });
  const containing = useDebounced(typed).trim() || undefined;
  const page = containing || turned.status !== status ? 1 : turned.page;
  const words = useQuery({
    ...read('GET /dictionary', { query: { status, containing, limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE } }),
    placeholderData: keepPreviousData,
  });
  const counts = words.data?.counts;
  const names = { found: t('Found', '新发现'), added: t('Yours', '已采用'), rejected: t('Rejected', '已排除') };
  const options = WORD_STATUSES.map((value) => ({
    value,
    label: `${names[value]} ${formatNumber(counts?.[value] ?? 0)}`,
  }));
  const find = t('Find a word', '查找词语');
  return (
    <>
      <div className={`padded row ${operations.body} ${sources.tools}`}>
        <Segmented<WordStatus> aria-label={t('State', '状态')} options={options} value={status} onChange={onStatus} />
        <Input
          className={sources.find}
          aria-label={find}
          placeholder={find}
          prefix={<SearchOutlined aria-hidden />}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      <Loaded query={words}>{({ items }) => <Words words={items} />}</Loaded>
      <Pagination
        style={{ padding: 16 }}
        align="center"
        hideOnSinglePage={page === 1}
        showSizeChanger={false}
        pageSize={PAGE_SIZE}
        total={containing ? 0 : counts?.[status]}
        current={page}
        onChange={(to) => setTurned({ status, page: to })}
      />
    </>
  );
}
