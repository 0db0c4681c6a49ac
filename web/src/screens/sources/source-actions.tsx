import { CaretRightOutlined, EllipsisOutlined, PauseOutlined, ReloadOutlined, StopOutlined } from '@ant-design/icons';
import { useNavigate } from '@tanstack/react-router';
import { Button, type ButtonProps, Dropdown } from 'antd';
import type { ReactNode } from 'react';
import type { Source } from '../../../../src/domain/source.ts';
import { t } from '../../lib/i18n.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { useCommands } from './commands.ts';
import { isCollecting } from './source-state.tsx';

/** In a row they are icons. On the source's `own` screen they have words, and its tabs lead to settings and rules. */
export function SourceActions({ source, own }: { source: Source; own?: boolean }): ReactNode {
  const navigate = useNavigate();
  const { collect, stop, pause, reprocess, remove } = useCommands([source]);
  const { paused } = source;
  const params = { id: String(source.id) };
  const running =
    isCollecting(source) && !paused
      ? { label: t('Stop', '停止'), icon: <StopOutlined aria-hidden />, onClick: stop }
      : {
          label: t('Collect now', '立即采集'),
          icon: <ReloadOutlined aria-hidden />,
          disabled: paused,
          onClick: collect,
        };
  const pausing = paused
    ? { label: t('Resume', '恢复'), icon: <CaretRightOutlined aria-hidden />, onClick: () => pause(false) }
    : { label: t('Pause', '暂停'), icon: <PauseOutlined aria-hidden />, onClick: () => pause(true) };
  const links = [
    { key: 'settings', label: t('Settings', '设置'), onClick: () => navigate({ to: '/sources/$id/settings', params }) },
    { key: 'rules', label: t('Rules', '规则'), onClick: () => navigate({ to: '/sources/$id/rules', params }) },
  ];
  const leave = own ? () => navigate({ to: '/sources' }) : undefined;
  const items = [
    ...(own ? [] : links),
    { key: 'reprocess', label: t('Read archived pages again', '重新解析存档网页'), onClick: reprocess },
    { key: 'delete', label: t('Delete', '删除'), danger: true, onClick: () => remove(leave) },
  ];
  const shown = ({ label, ...button }: ButtonProps & { label: string }): ReactNode =>
    own ? <Button {...button}>{label}</Button> : <IconButton label={label} {...button} />;
  return (
    <>
      {shown(running)}
      {shown(pausing)}
      <Dropdown trigger={['click']} placement="bottomRight" autoFocus menu={{ items }}>
        <Button
          type={own ? 'default' : 'text'}
          icon={<EllipsisOutlined />}
          aria-label={t('More', '更多')}
          aria-haspopup
        />
      </Dropdown>
    </>
  );
}
