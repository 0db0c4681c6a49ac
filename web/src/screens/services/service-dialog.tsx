import { Checkbox, Form, Input, InputNumber } from 'antd';
import type { ReactNode } from 'react';
import { SERVICE_FACTS, type Service, type ServiceKind, X_POST_PRICE } from '../../../../src/domain/service.ts';
import { send } from '../../api/queries.ts';
import { say, t } from '../../lib/i18n.ts';
import { FieldGrid } from '../../ui/field-group.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';

interface Fields {
  name?: string;
  url: string;
  key?: string;
  forgetKey?: boolean;
  own?: boolean;
  delayMs?: number | null;
  monthlyCap?: number;
  postPrice?: number | null;
}

export function serviceTitle(kind: ServiceKind): string {
  return kind === 'template' ? t('Any search feed', '任意搜索订阅源') : SERVICE_FACTS[kind].title;
}

export function ServiceDialog({
  kind,
  service,
  onClose,
}: {
  kind: ServiceKind;
  service?: Service;
  onClose: () => void;
}): ReactNode {
  const facts = SERVICE_FACTS[kind];
  const required = [{ required: true }];

  function save({ name, key, forgetKey, delayMs, postPrice, ...rest }: Fields): Promise<unknown> {
    const body = {
      ...rest,
      name: name?.trim() || undefined,
      key: key || undefined,
      delayMs: delayMs ?? undefined,
      postPrice: postPrice ?? undefined,
    };
    if (!service) return send('POST /services', { body: { kind, ...body } });
    return send('PATCH /services/{id}', {
      params: { id: service.id },
      body: { ...body, key: body.key ?? (forgetKey ? null : undefined) },
    });
  }

  return (
    <FormDialog<Fields>
      title={serviceTitle(kind)}
      verb={service ? t('Save', '保存') : t('Add', '添加')}
      width={560}
      initial={service ?? { url: facts.url }}
      submit={save}
      onClose={onClose}
    >
      <Form.Item name="url" label={t('Address', '网址')} extra={say(facts.note)} rules={required}>
        <Input
          autoFocus
          inputMode="url"
          placeholder={kind === 'template' ? 'https://example.com/rss?q={query}' : 'https://'}
        />
      </Form.Item>
      {facts.key !== 'none' && (
        <Form.Item name="key" label={t('Key', '密钥')} rules={[{ required: facts.key === 'required' && !service }]}>
          <Input.Password
            autoComplete="new-password"
            placeholder={
              service?.hasKey
                ? t('Leave empty to keep it', '留空则不修改')
                : t('It is never shown again', '保存后不再显示')
            }
          />
        </Form.Item>
      )}
      {service?.hasKey && facts.key === 'optional' && (
        <Form.Item name="forgetKey" valuePropName="checked">
          <Checkbox>{t('Remove the saved key', '删除已保存的密钥')}</Checkbox>
        </Form.Item>
      )}
      <FieldGrid>
        {kind === 'x' && (
          <>
            <Form.Item
              name="monthlyCap"
              label={t('Most to spend in a month', '每月限额')}
              extra={t('Reading stops when it is reached', '达到限额即停止读取')}
              rules={required}
            >
              <InputNumber min={0} controls={false} prefix="US$" />
            </Form.Item>
            <Form.Item name="postPrice" label={t('Price of one post', '每条帖子的价格')}>
              <InputNumber min={0} controls={false} prefix="US$" placeholder={String(X_POST_PRICE)} />
            </Form.Item>
          </>
        )}
        <Form.Item name="name" label={t('Name', '名称')}>
          <Input placeholder={serviceTitle(kind)} />
        </Form.Item>
        <Form.Item name="delayMs" label={t('Pause between requests', '请求间隔')}>
          <InputNumber
            min={0}
            precision={0}
            controls={false}
            suffix={t('ms', '毫秒')}
            placeholder={t('Automatic', '自动')}
          />
        </Form.Item>
      </FieldGrid>
      {kind === 'template' && (
        <Form.Item name="own" valuePropName="checked">
          <Checkbox>
            {t('This server is mine, so its robots.txt does not apply', '这是我自己的服务器，无需遵守其 robots.txt')}
          </Checkbox>
        </Form.Item>
      )}
    </FormDialog>
  );
}
