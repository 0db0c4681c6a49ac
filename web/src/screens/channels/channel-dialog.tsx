import { Checkbox, Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { CHANNEL_FACTS, type Channel, type ChannelChanges, type ChannelKind } from '../../../../src/domain/channel.ts';
import { send } from '../../api/queries.ts';
import { language, say, t } from '../../lib/i18n.ts';
import { FieldGrid } from '../../ui/field-group.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { LANGUAGES } from '../reports/choices.tsx';
import { ChannelFields } from './channel-fields.tsx';
import styles from './channels.module.css';
import { guidanceFor } from './guidance.ts';

interface Fields extends ChannelChanges {
  to?: string;
  dropSecret?: boolean;
}

function changesOf({ to = '', dropSecret, url, secret, mail, ...plain }: Fields): ChannelChanges {
  return {
    ...plain,
    url: url || undefined,
    secret: dropSecret ? '' : secret || undefined,
    mail: mail && { ...mail, port: mail.port ?? undefined, to: [to] },
  };
}

interface Props {
  kind: ChannelKind;
  saved?: Channel;
  onAdded?: (channel: Channel) => unknown;
  onClose: () => void;
}

export function ChannelDialog({ kind, saved, onAdded, onClose }: Props): ReactNode {
  const title = say(CHANNEL_FACTS[kind].title);
  async function save(fields: Fields): Promise<void> {
    const body = changesOf(fields);
    if (saved) await send('PATCH /channels/{id}', { params: { id: saved.id }, body });
    else await send('POST /channels', { body: { ...body, kind } }).then(onAdded);
  }
  return (
    <FormDialog<Fields>
      title={
        saved ? t(`Edit ${saved.name}`, `编辑“${saved.name}”`) : t(`Add a channel: ${title}`, `添加渠道：${title}`)
      }
      verb={saved ? t('Save', '保存') : t('Add', '添加')}
      width={600}
      initial={{ name: title, language: language.get(), ...saved, to: saved?.mail?.to.join(', ') }}
      submit={save}
      onClose={onClose}
    >
      {!saved && (
        <ol className={styles.guidance}>
          {guidanceFor(kind).steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      )}
      <FieldGrid>
        <ChannelFields kind={kind} saved={saved} />
        {saved?.hasSecret && CHANNEL_FACTS[kind].secret === 'optional' && (
          <Form.Item className="wide" name="dropSecret" valuePropName="checked">
            <Checkbox>{t('Remove the saved secret', '清除已保存的密钥')}</Checkbox>
          </Form.Item>
        )}
        <Form.Item
          name="name"
          label={t('Name', '名称')}
          rules={[{ required: true, whitespace: true, message: t('Give it a name.', '请填写名称。') }]}
        >
          <Input />
        </Form.Item>
        <Form.Item name="language" label={t('Language of its messages', '消息语言')}>
          <Select options={[...LANGUAGES]} />
        </Form.Item>
      </FieldGrid>
    </FormDialog>
  );
}
