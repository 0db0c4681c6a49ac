import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { MAX_USER_NAME_LENGTH, PASSWORD_LENGTH } from '../../../src/domain/account.ts';
import { t } from '../lib/i18n.ts';

/** `own` lets a password manager fill it, which it must not do for someone else's name. */
export function UserNameField({ own }: { own?: boolean }): ReactNode {
  const rule = { required: true, whitespace: true, message: t('Enter a user name.', '请输入用户名。') };
  return (
    <Form.Item name="name" label={t('User name', '用户名')} rules={[rule]}>
      <Input autoFocus autoCapitalize="none" autoComplete={own ? 'username' : 'off'} maxLength={MAX_USER_NAME_LENGTH} />
    </Form.Item>
  );
}

export function CurrentPasswordField({ name, label }: { name: string; label: string }): ReactNode {
  return (
    <Form.Item
      name={name}
      label={label}
      rules={[{ required: true, message: t('Enter your password.', '请输入密码。') }]}
    >
      <Input.Password autoComplete="current-password" />
    </Form.Item>
  );
}

export function NewPasswordField({ label, optional }: { label: string; optional?: boolean }): ReactNode {
  const { min } = PASSWORD_LENGTH;
  const message = t(`Use at least ${min} characters.`, `请至少输入 ${min} 个字符。`);
  const hint = optional
    ? t('Leave empty to keep it', '留空则不修改')
    : t(`At least ${min} characters`, `至少 ${min} 个字符`);
  return (
    <Form.Item name="password" label={label} rules={[{ required: !optional, min, message }]}>
      <Input.Password autoComplete="new-password" placeholder={hint} />
    </Form.Item>
  );
}
