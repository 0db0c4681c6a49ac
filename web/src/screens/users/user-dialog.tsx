import type { ReactNode } from 'react';
import type { PartOf } from '../../../../src/api/contract.ts';
import type { User } from '../../../../src/domain/account.ts';
import { send } from '../../api/queries.ts';
import { refreshSession } from '../../api/session.ts';
import { t } from '../../lib/i18n.ts';
import { NewPasswordField, UserNameField } from '../../ui/account-fields.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { RoleField } from '../../ui/role-field.tsx';

type Fields = PartOf<'POST /users', 'body'>;

/** Edits `user`, or adds one. */
export function UserDialog({ user, onClose }: { user?: User; onClose: () => void }): ReactNode {
  async function save(fields: Fields): Promise<unknown> {
    if (!user) return send('POST /users', { body: fields });
    const body = { ...fields, password: fields.password || undefined };
    // Admins may have edited themselves.
    return send('PATCH /users/{id}', { params: { id: user.id }, body }).then(refreshSession);
  }
  return (
    <FormDialog<Fields>
      title={user ? t('Edit the user', '编辑用户') : t('Add a user', '添加用户')}
      verb={t('Save', '保存')}
      initial={user ?? { role: 'viewer' }}
      submit={save}
      onClose={onClose}
    >
      <UserNameField />
      <NewPasswordField
        label={user ? t('New password', '新密码') : t('Password', '密码')}
        optional={user !== undefined}
      />
      <RoleField />
    </FormDialog>
  );
}
