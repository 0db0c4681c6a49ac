import { PlusOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { App, Button, Form, Input } from 'antd';
import { type ReactNode, useState } from 'react';
import type { WordStatus } from '../../../../../src/domain/dictionary.ts';
import { send, sendFile } from '../../../api/queries.ts';
import { counted, t } from '../../../lib/i18n.ts';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { Section } from '../../../ui/page.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { FileButton } from '../file-button.tsx';
import { phrasesIn } from '../words.ts';
import { WordList } from './word-list.tsx';

export function Dictionary(): ReactNode {
  const [status, setStatus] = useState<WordStatus>('found');
  const [adding, setAdding] = useState(false);
  const { message } = App.useApp();
  const act = useAction();
  const discovery = useMutation({
    mutationFn: () => send('POST /dictionary/discover'),
    onSuccess({ items }) {
      setStatus('found');
      message.info(t(`Found ${counted(items.length, 'new word', '')}.`, `发现 ${items.length} 个新词。`));
    },
  });

  async function add({ words }: { words: string }): Promise<void> {
    await send('PUT /dictionary', { body: { words: phrasesIn(words.replace(/\s/g, ',')), status: 'added' } });
    setStatus('added');
  }

  async function upload(file: File): Promise<void> {
    const { words, skipped } = await sendFile('POST /dictionary/import', file, {});
    const left = skipped.length
      ? t(` Lines with no Chinese word: ${skipped.length}.`, `另有 ${skipped.length} 行不含中文词语，已跳过。`)
      : '';
    message.success(t(`Added ${counted(words, 'word', '')}.`, `已添加 ${words} 个词。`) + left);
    setStatus('added');
  }

  return (
    <Section
      title={t('Dictionary', '词典')}
      about={t(
        'Chinese names and terms to keep whole, for better keywords and stories.',
        '分词时保持完整的名称和术语，让关键词和话题更准确。',
      )}
      actions={
        <>
          <Button loading={discovery.isPending} onClick={() => act(discovery.mutateAsync())}>
            {t('Look for new words', '发现新词')}
          </Button>
          <FileButton label={t('Import a list', '导入词表')} onChoose={(file) => act(upload(file))} />
          <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setAdding(true)}>
            {t('Add words', '添加词语')}
          </Button>
        </>
      }
    >
      <WordList status={status} onStatus={setStatus} />
      {adding && (
        <FormDialog
          title={t('Add words', '添加词语')}
          verb={t('Add', '添加')}
          submit={add}
          onClose={() => setAdding(false)}
        >
          <Form.Item
            name="words"
            label={t('Words', '词语')}
            extra={t('Parted by spaces, commas or lines.', '用空格、逗号或换行分隔。')}
            rules={[{ required: true, whitespace: true }]}
          >
            <Input.TextArea autoFocus rows={5} />
          </Form.Item>
        </FormDialog>
      )}
    </Section>
  );
}
