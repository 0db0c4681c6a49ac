import { SearchOutlined } from '@ant-design/icons';
import { Button, Input, type InputRef } from 'antd';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import type { Place } from '../../../../src/domain/selection.ts';
import { t } from '../../lib/i18n.ts';
import { Highlighted } from '../../ui/highlighted.tsx';
import styles from './search-box.module.css';
import { SyntaxHelp } from './syntax-help.tsx';

export interface Mistake extends Place {
  message: string;
}

interface Props {
  query: string;
  mistake?: Mistake;
  onSearch: (query: string) => void;
}

function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.closest('input, textarea, [role="dialog"]') !== null;
}

/** What is wrong with a query, and where. */
export function MistakeNotice({ id, query, mistake }: { id?: string; query: string; mistake: Mistake }): ReactNode {
  return (
    <div id={id} className={styles.mistake} role="alert">
      <p>{mistake.message}</p>
      <p className={styles.pointer}>
        {/* The space gives a mistake at the very end something to mark. */}
        <Highlighted
          text={`${query} `}
          places={[{ start: mistake.start, end: Math.max(mistake.end, mistake.start + 1) }]}
        />
      </p>
    </div>
  );
}

export function SearchBox({ query, mistake, onSearch }: Props): ReactNode {
  const [draft, setDraft] = useState(query);
  const input = useRef<InputRef>(null);
  const mistakeId = useId();

  useEffect(() => setDraft(query), [query]);

  useEffect(() => {
    const focusOnSlash = (event: KeyboardEvent): void => {
      if (event.key !== '/' || event.ctrlKey || event.metaKey || isTyping(event)) return;
      event.preventDefault();
      input.current?.focus({ cursor: 'all' });
    };
    document.addEventListener('keydown', focusOnSlash);
    return () => document.removeEventListener('keydown', focusOnSlash);
  }, []);

  return (
    <search>
      <form
        className={styles.box}
        onSubmit={(event) => {
          event.preventDefault();
          onSearch(draft.trim());
        }}
      >
        <Input
          ref={input}
          size="large"
          role="searchbox"
          enterKeyHint="search"
          aria-label={t('Search documents', '搜索文章和帖子')}
          aria-keyshortcuts="/"
          aria-invalid={mistake !== undefined}
          aria-describedby={mistake && mistakeId}
          status={mistake && 'error'}
          placeholder={t('Words or a "phrase"', '输入名称、关键词或“短语”')}
          prefix={<SearchOutlined aria-hidden />}
          suffix={<SyntaxHelp />}
          allowClear
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          onClear={() => onSearch('')}
        />
        <Button type="primary" size="large" htmlType="submit">
          {t('Search', '搜索')}
        </Button>
      </form>
      {mistake && <MistakeNotice id={mistakeId} query={query} mistake={mistake} />}
    </search>
  );
}
