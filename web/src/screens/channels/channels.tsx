import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Checkbox } from 'antd';
import { type ReactNode, useState } from 'react';
import { CHANNEL_FACTS, type Channel } from '../../../../src/domain/channel.ts';
import { read } from '../../api/queries.ts';
import { Figure } from '../../figures/figure.tsx';
import { say, t } from '../../lib/i18n.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { monitorsQuery } from '../browse/filter-names.ts';
import { AddChannel } from './add-channel.tsx';
import { ChannelActions } from './channel-actions.tsx';
import { Deliveries } from './deliveries.tsx';
import { Health } from './health.tsx';

function UsedBy({ channel }: { channel: Channel }): ReactNode {
  const monitors = useQuery(monitorsQuery).data?.items.filter(({ channelIds }) => channelIds.includes(channel.id));
  if (monitors?.length === 0) {
    return (
      <span className="note">
        {t("None yet: choose it in a monitor's rules.", '暂无，请在监测方案的预警规则中选用。')}
      </span>
    );
  }
  return (
    <div className="row">
      {monitors?.map(({ id, name }) => (
        <Link key={id} to="/monitors/$id/rules" params={{ id: String(id) }}>
          {name}
        </Link>
      ))}
    </div>
  );
}

function Name({ channel: { name, kind, host, mail } }: { channel: Channel }): ReactNode {
  return (
    <>
      {name}
      <p className="note">{`${say(CHANNEL_FACTS[kind].title)} · ${mail?.to.join(', ') ?? host}`}</p>
    </>
  );
}

function Sending({ channels }: { channels: Channel[] }): ReactNode {
  const [failing, setFailing] = useState(false);
  return (
    <>
      <div className="panel">
        <DataTable
          label={t('Channels', '通知渠道')}
          rows={channels}
          columns={[
            { title: t('Channel', '渠道'), cell: (channel) => <Name channel={channel} /> },
            { title: t('Health', '状态'), cell: (channel) => <Health channel={channel} /> },
            { title: t('Monitors', '监测方案'), cell: (channel) => <UsedBy channel={channel} /> },
            {
              title: t('Actions', '操作'),
              kind: 'actions',
              width: 160,
              cell: (channel) => <ChannelActions channel={channel} />,
            },
          ]}
        />
      </div>
      <Figure
        title={t('Latest deliveries', '最近的发送记录')}
        about={t('What fails is tried again until it goes.', '发送失败的消息会一直重试，直到发出。')}
        actions={
          <Checkbox checked={failing} onChange={({ target }) => setFailing(target.checked)}>
            {t('Only failing', '只看失败')}
          </Checkbox>
        }
      >
        <Deliveries
          filter={failing ? { state: ['failing'] } : {}}
          none={
            failing
              ? t('Nothing is failing.', '没有发送失败的消息。')
              : t('No alert or report has gone out yet.', '还没有发送过预警或报告。')
          }
        />
      </Figure>
    </>
  );
}

export function Channels(): ReactNode {
  const channels = useQuery(read('GET /channels'));
  return (
    <Page
      title={t('Channels', '通知渠道')}
      about={t('Where alerts and reports go, besides the inbox.', '除收件箱外，预警和报告还可以发到这些地方。')}
    >
      <Figure
        title={t('Add a channel', '添加渠道')}
        about={t('Choose a kind, and it shows you where to find what it needs.', '选择一种渠道，按提示填写即可。')}
      >
        <AddChannel />
      </Figure>
      <Loaded query={channels}>{({ items }) => items.length > 0 && <Sending channels={items} />}</Loaded>
    </Page>
  );
}
