import { PlusOutlined } from '@ant-design/icons';
import { Form, Input, Select } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Reading } from '../../../../src/domain/reading.ts';
import type { SourceOptions } from '../../../../src/domain/source.ts';
import { send } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { pageKindName } from './fields.ts';
import styles from './rules.module.css';

/** An archived page to try rules on. */
export interface Sample {
  id: number;
  url: string;
  kind: Reading['kind'];
}

export const shortAddress = (url: string): string => url.replace(/^https?:\/\/[^/]+/, '');

/**
 * One sample for each address. The list holds still while the source goes on collecting, but each follows its address's
 * latest copy, since a page that is fetched again takes the place of the earlier one.
 */
export function useSteadySamples(added: Sample[], archived: Sample[]): Sample[] {
  const [held, setHeld] = useState(archived);
  const latest = (held.length ? held : archived).map((each) => archived.find(({ url }) => url === each.url) ?? each);
  if (latest.some(({ id }, at) => id !== held[at]?.id)) setHeld(latest);
  const all = [...added, ...latest];
  return all.filter((each) => all.find(({ url }) => url === each.url) === each);
}

interface Props {
  samples: Sample[];
  chosen?: string;
  options: SourceOptions;
  onChoose: (url: string) => void;
  onAdd: (sample: Sample) => void;
}

export function SampleChoice({ samples, chosen, options: { encoding, render }, onChoose, onAdd }: Props): ReactNode {
  const [adding, setAdding] = useState(false);
  const title = t('Fetch another page', '抓取其他网页');
  async function add({ url }: { url: string }): Promise<void> {
    const page = await send('POST /probe', { body: { url, options: { encoding, render }, follow: false } });
    onAdd({ id: page.pageId, url: page.url, kind: page.reading?.kind ?? 'other' });
  }
  return (
    <div className={styles.samples}>
      <Select
        aria-label={t('Sample page', '样例网页')}
        placeholder={t('No page yet', '还没有网页')}
        virtual={false}
        options={samples.map(({ url, kind }) => ({
          value: url,
          label: `${pageKindName(kind)} · ${shortAddress(url)}`,
        }))}
        value={chosen}
        onChange={onChoose}
      />
      <IconButton type="default" label={title} icon={<PlusOutlined />} onClick={() => setAdding(true)} />
      {adding && (
        <FormDialog title={title} verb={t('Fetch', '抓取')} submit={add} onClose={() => setAdding(false)}>
          <Form.Item name="url" label={t('Address', '网址')} rules={[{ required: true, whitespace: true }]}>
            <Input autoFocus inputMode="url" />
          </Form.Item>
        </FormDialog>
      )}
    </div>
  );
}
