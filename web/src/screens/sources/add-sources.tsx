import { useMutation } from '@tanstack/react-query';
import { App, Button, Input } from 'antd';
import { type ReactNode, useState } from 'react';
import { send } from '../../api/queries.ts';
import { counted, t } from '../../lib/i18n.ts';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import styles from './sources.module.css';

/** A comma may be part of an address, so it separates only before a space or another address. */
const SEPARATOR = /[\s，；、]+|[,;](?=\s|$|https?:)/;

function outcome(results: { added: boolean }[]): string {
  const added = results.filter((result) => result.added).length;
  const known = results.length - added;
  if (!added) return t('Already among your sources.', '已在来源列表中。');
  const done = t(`Added ${counted(added, 'source', '')}.`, `已添加 ${added} 个来源。`);
  return known ? done + t(` ${known} already there.`, `另有 ${known} 个已存在。`) : done;
}

/** Takes one address, or a pasted list of them. */
export function AddSources(): ReactNode {
  const [text, setText] = useState('');
  const { message } = App.useApp();
  const sources = text.split(SEPARATOR).flatMap((url) => (url ? [{ url }] : []));
  const adding = useMutation({
    mutationFn: () => send('POST /sources', { body: { sources } }),
    onSuccess({ items }) {
      setText('');
      message.success(outcome(items));
    },
  });
  return (
    <div className="stack">
      <form
        className={styles.add}
        onSubmit={(event) => {
          event.preventDefault();
          if (!adding.isPending) adding.mutate();
        }}
      >
        {/* A browser joins the lines of a pasted list with spaces. */}
        <Input
          size="large"
          required
          pattern=".*\S.*"
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          aria-label={t('Address', '网址')}
          placeholder="https://example.com/news"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="primary" size="large" htmlType="submit" loading={adding.isPending}>
          {sources.length > 1
            ? t(`Add ${sources.length} sources`, `添加 ${sources.length} 个来源`)
            : t('Add source', '添加来源')}
        </Button>
      </form>
      <ErrorNotice error={adding.error} />
    </div>
  );
}

export function addingHint(): string {
  return t(
    'Paste the address of a news list, feed, sitemap or forum, or several at once. Caifeng works out what each is.',
    '粘贴新闻列表页、订阅源、站点地图或论坛的网址，可一次粘贴多个，采风会自动识别。',
  );
}
