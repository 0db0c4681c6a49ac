import { Form, Radio } from 'antd';
import type { ReactNode } from 'react';
import { USER_ROLES, type UserRole } from '../../../src/domain/account.ts';
import { useCan } from '../api/session.ts';
import { t } from '../lib/i18n.ts';
import { roleName } from '../lib/names.ts';

function powers(role: UserRole): string {
  return {
    viewer: t('reads and searches', '阅读和搜索'),
    analyst: t('also does the analysis', '还可以进行分析工作'),
    admin: t('also manages sources and users', '还可以管理来源和用户'),
  }[role];
}

/** Offers the user's own role and those below it. */
export function RoleField(): ReactNode {
  const options = USER_ROLES.filter(useCan()).map((value) => ({
    value,
    label: (
      <>
        {roleName(value)} <span className="note">{powers(value)}</span>
      </>
    ),
  }));
  return (
    <Form.Item name="role" label={t('Role', '角色')}>
      <Radio.Group vertical aria-label={t('Role', '角色')} options={options} />
    </Form.Item>
  );
}
