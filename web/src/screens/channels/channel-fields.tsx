import { Form, Input, InputNumber, Select } from 'antd';
import { type ReactNode, useState } from 'react';
import { CHANNEL_FACTS, type Channel, type ChannelKind } from '../../../../src/domain/channel.ts';
import { t } from '../../lib/i18n.ts';
import { guidanceFor } from './guidance.ts';

const SECRET_BYTES = 32;

function newWebhookSecret(): string {
  return `whsec_${btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(SECRET_BYTES))))}`;
}

const needed = (required: boolean): { required: boolean; message: string }[] => [
  { required, message: t('This is needed.', '此项必填。') },
];

function MailFields(): ReactNode {
  return (
    <>
      <Form.Item className="wide" name="to" label={t('Recipients', '收件人')} rules={needed(true)}>
        <Input placeholder="press@example.com, duty@example.com" />
      </Form.Item>
      <Form.Item name={['mail', 'host']} label={t('SMTP server', 'SMTP 服务器')} rules={needed(true)}>
        <Input placeholder="smtp.example.com" />
      </Form.Item>
      <Form.Item name={['mail', 'port']} label={t('Port', '端口')}>
        <InputNumber min={1} max={65_535} precision={0} controls={false} placeholder={t('Automatic', '自动')} />
      </Form.Item>
      <Form.Item name={['mail', 'security']} label={t('Encryption', '加密方式')}>
        <Select
          allowClear
          placeholder={t('By the port', '按端口决定')}
          options={[
            { value: 'tls', label: 'SSL/TLS' },
            { value: 'starttls', label: 'STARTTLS' },
            { value: 'none', label: t('None', '不加密') },
          ]}
        />
      </Form.Item>
      <Form.Item name={['mail', 'from']} label={t('Sender', '发件人')}>
        <Input placeholder={t('The user', '同用户名')} />
      </Form.Item>
      <Form.Item name={['mail', 'user']} label={t('User', '用户名')}>
        <Input autoComplete="off" placeholder="alerts@example.com" />
      </Form.Item>
    </>
  );
}

/** What one kind of channel asks for. A saved address or secret never comes back, so an empty field keeps it. */
export function ChannelFields({ kind, saved }: { kind: ChannelKind; saved?: Channel }): ReactNode {
  const { url, secret } = CHANNEL_FACTS[kind];
  const guidance = guidanceFor(kind);
  const [made] = useState(() => (kind === 'webhook' && !saved ? newWebhookSecret() : undefined));
  const keep = t('Leave empty to keep it', '留空则不修改');
  return (
    <>
      {kind === 'email' && <MailFields />}
      {url !== 'none' && (
        <Form.Item
          className="wide"
          name="url"
          label={
            url === 'optional'
              ? t('Server, if you run your own', '服务器（自建时填写）')
              : t('Webhook address', 'Webhook 地址')
          }
          rules={needed(url === 'required' && !saved)}
        >
          <Input
            inputMode="url"
            autoComplete="off"
            placeholder={saved ? `${saved.host} · ${keep}` : guidance.address}
          />
        </Form.Item>
      )}
      {secret !== 'none' && (
        <Form.Item
          className={kind === 'email' ? undefined : 'wide'}
          name="secret"
          label={guidance.secret}
          initialValue={made}
          rules={needed(secret === 'required' && !saved)}
        >
          {made ? (
            <Input autoComplete="off" />
          ) : (
            <Input.Password autoComplete="new-password" placeholder={saved?.hasSecret ? keep : undefined} />
          )}
        </Form.Item>
      )}
      {kind === 'telegram' && (
        <Form.Item className="wide" name="chatId" label={t('Chat id', '会话 ID')} rules={needed(true)}>
          <Input placeholder="-1001234567890" />
        </Form.Item>
      )}
    </>
  );
}
