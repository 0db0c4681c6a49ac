import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import type { ReplyOf } from '../../../../src/api/contract.ts';
import { send } from '../../api/queries.ts';
import { language, say, t } from '../../lib/i18n.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { RowList } from '../../ui/row-list.tsx';
import { type Control, TierSelect } from '../sources/settings/choices.tsx';

export type Pack = ReplyOf<'PUT /packs/{name}'>;
type Entry = Pick<Pack['sources'][number], 'url' | 'name' | 'tier'>;

interface Fields {
  title: string;
  sources: Entry[];
}

function Entries({ value = [], onChange }: Control<Entry[]>): ReactNode {
  const [address, name] = [t('Address', '网址'), t('Name', '名称')];
  return (
    <RowList<Entry>
      rows={value}
      blank={{ url: '' }}
      verb={t('Add an address', '添加网址')}
      onChange={(rows) => onChange?.(rows)}
    >
      {(entry, change) => (
        <>
          <Input
            aria-label={address}
            placeholder={address}
            value={entry.url}
            onChange={({ target }) => change({ ...entry, url: target.value })}
          />
          <Input
            aria-label={name}
            placeholder={name}
            value={entry.name}
            onChange={({ target }) => change({ ...entry, name: target.value })}
          />
          <TierSelect
            aria-label={t('Tier', '级别')}
            style={{ width: 96 }}
            value={entry.tier}
            onChange={(tier) => change({ ...entry, tier })}
          />
        </>
      )}
    </RowList>
  );
}

export function PackDialog({ pack, onClose }: { pack?: Pack; onClose: () => void }): ReactNode {
  function save({ title, sources }: Fields): Promise<unknown> {
    const body = {
      title: pack && pack.origin !== 'own' ? { ...pack.title, [language.get()]: title } : { en: title, zh: title },
      sources: sources.flatMap(({ url, name, tier }) =>
        url.trim() ? { url, name: name?.trim() || undefined, tier } : [],
      ),
    };
    return send('PUT /packs/{name}', { params: { name: pack?.id ?? `own-${Date.now().toString(36)}` }, body });
  }
  return (
    <FormDialog<Fields>
      title={pack ? t('Edit the pack', '编辑来源包') : t('Make a pack', '新建来源包')}
      verb={t('Save', '保存')}
      width={720}
      initial={{ title: pack && say(pack.title), sources: pack?.sources ?? [{ url: '' }] }}
      submit={save}
      onClose={onClose}
    >
      <Form.Item name="title" label={t('Title', '标题')} rules={[{ required: true, whitespace: true }]}>
        <Input autoFocus />
      </Form.Item>
      <Form.Item name="sources" label={t('Sources', '来源')}>
        <Entries />
      </Form.Item>
    </FormDialog>
  );
}
