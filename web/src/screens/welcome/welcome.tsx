import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Channel } from '../../../../src/domain/channel.ts';
import type { Monitor } from '../../../../src/domain/monitor.ts';
import { read } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { TabTitle } from '../../ui/page.tsx';
import { useAction } from '../../ui/use-action.ts';
import { monitorsQuery } from '../browse/filter-names.ts';
import { AddChannel } from '../channels/add-channel.tsx';
import { Health, TestButton } from '../channels/health.tsx';
import { changeMonitor } from '../monitor/use-monitor.ts';
import { FirstMatches } from './first-matches.tsx';
import { NameStep } from './name-step.tsx';
import { SourceStep } from './source-step.tsx';
import { Step } from './step.tsx';
import styles from './welcome.module.css';

function ChannelStep({ monitor, channels }: { monitor?: Monitor; channels: Channel[] }): ReactNode {
  const act = useAction();
  const connect = ({ id }: Channel): void =>
    monitor && act(changeMonitor(monitor, { channelIds: [...monitor.channelIds, id] }));
  return (
    <Step
      number={3}
      done={channels.length > 0}
      title={t('Choose how to hear of it', '选择通知方式')}
      about={t(
        'Alerts always reach the inbox here, so this can wait.',
        '预警总会进入应用内的收件箱，这一步可以稍后再做。',
      )}
    >
      <AddChannel onAdded={connect} />
      {channels.map((channel) => (
        <div key={channel.id} className="row">
          <b>{channel.name}</b>
          <Health channel={channel} />
          <TestButton channel={channel} />
        </div>
      ))}
    </Step>
  );
}

/** Each step is done once the thing exists, so they can be taken in any order, or elsewhere. */
export function Welcome(): ReactNode {
  const monitors = useQuery(monitorsQuery);
  const channels = useQuery(read('GET /channels')).data?.items ?? [];
  const title = t('Welcome to Caifeng', '欢迎使用采风');
  return (
    <div className={`stack ${styles.welcome}`}>
      <TabTitle title={t('Welcome', '欢迎')} />
      <header>
        <h1>{title}</h1>
        <p>
          {t(
            'Caifeng reads the news sites, feeds and forums that you choose, groups what they say into stories, and tells you when one concerns you, and again if it grows. Three steps lead to your first matches.',
            '采风持续阅读你选定的新闻网站、订阅源和论坛，把内容归并成话题；与你有关的事，出现时提醒你，升级时再提醒。完成下面三步，就能看到第一批结果。',
          )}
        </p>
      </header>
      <Loaded query={monitors}>
        {({ items: [monitor] }) => (
          <>
            <div className="panel">
              <NameStep monitor={monitor} channelIds={channels.map(({ id }) => id)} />
              <SourceStep />
              <ChannelStep monitor={monitor} channels={channels} />
            </div>
            {monitor && <FirstMatches monitor={monitor} />}
          </>
        )}
      </Loaded>
      <Link to="/">{t('Go to the overview', '前往总览')}</Link>
    </div>
  );
}
