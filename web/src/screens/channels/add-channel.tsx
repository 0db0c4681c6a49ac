import {
  ApiOutlined,
  CommentOutlined,
  DingtalkOutlined,
  MailOutlined,
  SendOutlined,
  SlackOutlined,
  WechatWorkOutlined,
} from '@ant-design/icons';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { CHANNEL_FACTS, CHANNEL_KINDS, type Channel, type ChannelKind } from '../../../../src/domain/channel.ts';
import { say } from '../../lib/i18n.ts';
import { ChannelDialog } from './channel-dialog.tsx';

const ICONS: Record<ChannelKind, ReactNode> = {
  email: <MailOutlined aria-hidden />,
  dingtalk: <DingtalkOutlined aria-hidden />,
  wecom: <WechatWorkOutlined aria-hidden />,
  feishu: <CommentOutlined aria-hidden />,
  slack: <SlackOutlined aria-hidden />,
  telegram: <SendOutlined aria-hidden />,
  webhook: <ApiOutlined aria-hidden />,
};

/** A button for each kind of channel. */
export function AddChannel({ onAdded }: { onAdded?: (channel: Channel) => unknown }): ReactNode {
  const [adding, setAdding] = useState<ChannelKind>();
  return (
    <div className="row">
      {CHANNEL_KINDS.map((kind) => (
        <Button key={kind} icon={ICONS[kind]} onClick={() => setAdding(kind)}>
          {say(CHANNEL_FACTS[kind].title)}
        </Button>
      ))}
      {adding && <ChannelDialog kind={adding} onAdded={onAdded} onClose={() => setAdding(undefined)} />}
    </div>
  );
}
