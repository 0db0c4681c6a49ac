import { Checkbox, Form, Input, Segmented } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Sample, Topic, TopicMethod } from '../../../../../src/domain/topic.ts';
import { send } from '../../../api/queries.ts';
import { t } from '../../../lib/i18n.ts';
import { webAddress } from '../../../lib/links.ts';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { RowList } from '../../../ui/row-list.tsx';
import { addressesIn } from '../../sources/addresses.ts';
import type { Control } from '../../sources/settings/choices.tsx';
import { phrasesIn } from '../words.ts';

interface Fields {
  name: string;
  keywords?: string;
  samples?: string[];
  refresh?: boolean;
}

/** Addresses, of which the app's own name stored documents, or else pasted text. */
function samplesIn(typed: string): Sample[] {
  const urls = addressesIn(typed);
  if (!urls.every(webAddress)) return [{ text: typed }];
  return urls.map((url) => {
    const { origin, pathname } = new URL(url);
    const id = origin === location.origin && pathname.match(/^\/documents\/(\d+)$/)?.[1];
    return id ? { documentId: Number(id) } : { url };
  });
}

function Samples({ value = [], onChange }: Control<string[]>): ReactNode {
  return (
    <RowList rows={value} blank="" verb={t('Add a sample', '添加样例')} onChange={(rows) => onChange?.(rows)}>
      {(row, change) => (
        <Input.TextArea
          rows={2}
          aria-label={t('Sample', '样例')}
          placeholder={t("An article's address, or its text", '文章的网址或正文')}
          value={row}
          onChange={({ target }) => change(target.value)}
        />
      )}
    </RowList>
  );
}

export function TopicDialog({ topic, onClose }: { topic?: Topic; onClose: () => void }): ReactNode {
  const [method, setMethod] = useState<TopicMethod>(topic?.method ?? 'keywords');
  const learnt = topic?.samples.join(t('; ', '；'));

  function save({ name, keywords, samples = [], refresh }: Fields): Promise<unknown> {
    const given = samples.flatMap(samplesIn);
    const body =
      method === 'keywords'
        ? { name, keywords: phrasesIn(keywords) }
        : { name, refresh, samples: given.length ? given : undefined };
    return topic ? send('PATCH /topics/{id}', { params: { id: topic.id }, body }) : send('POST /topics', { body });
  }

  return (
    <FormDialog<Fields>
      title={topic ? t('Edit the topic', '编辑主题') : t('Add a topic', '添加主题')}
      verb={t('Save', '保存')}
      width={560}
      initial={{
        name: topic?.name,
        keywords: topic?.keywords.join(t(', ', '、')),
        samples: [''],
        refresh: topic?.refresh,
      }}
      submit={save}
      onClose={onClose}
    >
      <Form.Item name="name" label={t('Name', '名称')} rules={[{ required: true, whitespace: true }]}>
        <Input autoFocus />
      </Form.Item>
      <Form.Item>
        <Segmented<TopicMethod>
          block
          aria-label={t('Describe it', '描述方式')}
          options={[
            { value: 'keywords', label: t('By keywords', '用关键词描述') },
            { value: 'vector', label: t('By sample articles', '用样例文章描述') },
          ]}
          value={method}
          onChange={setMethod}
        />
      </Form.Item>
      {method === 'keywords' ? (
        <Form.Item
          name="keywords"
          label={t('Keywords', '关键词')}
          extra={t('Parted by commas or lines.', '用逗号、顿号或换行分隔。')}
          rules={[{ required: true, whitespace: true }]}
        >
          <Input.TextArea rows={4} />
        </Form.Item>
      ) : (
        <>
          <Form.Item
            name="samples"
            label={t('Samples', '样例')}
            extra={learnt && t(`New samples replace these: ${learnt}`, `新样例将取代现有样例：${learnt}`)}
          >
            <Samples />
          </Form.Item>
          <Form.Item name="refresh" valuePropName="checked">
            <Checkbox>
              {t('Keep learning from recent documents that are clearly on it', '持续从近期高度相关的文档中学习')}
            </Checkbox>
          </Form.Item>
        </>
      )}
    </FormDialog>
  );
}
