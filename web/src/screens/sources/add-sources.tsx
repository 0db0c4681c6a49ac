import { useMutation } from '@tanstack/react-query';
import { App, Button, Input } from 'antd';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { SourceOptions } from '../../../../src/domain/source.ts';
import { send } from '../../api/queries.ts';
import { counted, t } from '../../lib/i18n.ts';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { addressesIn } from './addresses.ts';
import styles from './sources.module.css';

const Preview = lazy(async () => ({ default: (await import('./preview.tsx')).Preview }));

export function additionOutcome(results: { added: boolean }[]): string {
  const added = results.filter((result) => result.added).length;
  const known = results.length - added;
  if (!added) return t('Already among your sources.', '已在来源列表中。');
  const done = t(`Added ${counted(added, 'source', '')}.`, `已添加 ${added} 个来源。`);
  return known ? done + t(` ${known} already there.`, `另有 ${known} 个已存在。`) : done;
}

/** Takes one address, which it previews, or a pasted list of them. */
export function AddSources(): ReactNode {
  const [text, setText] = useState('');
  /** Set while the preview is open, with what was chosen in it. */
  const [options, setOptions] = useState<SourceOptions>();
  const { message } = App.useApp();
  const urls = addressesIn(text);
  const only = urls.length === 1 ? urls[0] : undefined;
  const adding = useMutation({
    mutationFn: () => send('POST /sources', { body: { sources: urls.map((url) => ({ url, options })) } }),
    onSuccess({ items }) {
      setText('');
      setOptions(undefined);
      message.success(additionOutcome(items));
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
          onChange={({ target, nativeEvent }) => {
            setText(target.value);
            // A half-typed address may be someone else's site, so only a pasted one is fetched unasked.
            const pasted = (nativeEvent as InputEvent).inputType === 'insertFromPaste';
            setOptions(pasted ? {} : undefined);
          }}
        />
        <Button size="large" disabled={!only} onClick={() => setOptions(options ?? {})}>
          {t('Preview', '预览')}
        </Button>
        <Button type="primary" size="large" htmlType="submit" loading={adding.isPending}>
          {urls.length > 1
            ? t(`Add ${urls.length} sources`, `添加 ${urls.length} 个来源`)
            : t('Add source', '添加来源')}
        </Button>
      </form>
      <ErrorNotice error={adding.error} />
      <Suspense>{only && options && <Preview url={only} options={options} onChange={setOptions} />}</Suspense>
    </div>
  );
}

export function addingHint(): string {
  return t(
    'Paste the address of a news list, feed, sitemap or forum, or several at once.',
    '粘贴新闻列表页、订阅源、站点地图或论坛的网址，可一次粘贴多个，采风会自动识别。',
  );
}
