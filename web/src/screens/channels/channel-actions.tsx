import { MoreOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Channel } from '../../../../src/domain/channel.ts';
import { send } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { useConfirmDelete } from '../../ui/confirm-delete.ts';
import { useAction } from '../../ui/use-action.ts';
import { ChannelDialog } from './channel-dialog.tsx';
import { TestButton } from './health.tsx';

export function ChannelActions({ channel }: { channel: Channel }): ReactNode {
  const { id, kind, name, enabled, health } = channel;
  const [editing, setEditing] = useState(false);
  const act = useAction();
  const confirmDelete = useConfirmDelete();
  const params = { id };
  const askToDelete = (): void =>
    confirmDelete({
      title: t(`Delete ${name}?`, `删除“${name}”？`),
      consequence: t(
        'Its address and secret go with it, and whatever waits for it is not sent. Alerts stay in the inbox.',
        '它的地址和密钥将一并删除，待发送的消息不再发送。预警仍保留在收件箱中。',
      ),
      onConfirm: () => send('DELETE /channels/{id}', { params }),
    });
  const items = [
    { key: 'edit', label: t('Edit', '编辑'), onClick: () => setEditing(true) },
    {
      key: 'retry',
      label: t('Retry now', '立即重试'),
      disabled: health.state !== 'failing' || !health.waiting,
      onClick: () => act(send('POST /channels/{id}/retry', { params })),
    },
    {
      key: 'switch',
      label: enabled ? t('Switch off', '停用') : t('Switch on', '启用'),
      onClick: () => act(send('PATCH /channels/{id}', { params, body: { enabled: !enabled } })),
    },
    { key: 'delete', label: t('Delete', '删除'), danger: true, onClick: askToDelete },
  ];
  return (
    <>
      <TestButton channel={channel} />
      <Dropdown menu={{ items }} trigger={['click']} placement="bottomRight" autoFocus>
        <Button type="text" size="small" aria-label={t('More', '更多')} icon={<MoreOutlined />} />
      </Dropdown>
      {editing && <ChannelDialog kind={kind} saved={channel} onClose={() => setEditing(false)} />}
    </>
  );
}
