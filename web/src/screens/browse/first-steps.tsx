import { GlobalOutlined, SyncOutlined, WarningOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Source } from '../../../../src/domain/source.ts';
import { useCan } from '../../api/session.ts';
import { sourcesQuery } from '../../api/sources.ts';
import { say, t } from '../../lib/i18n.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { AddSources, addingHint } from '../sources/add-sources.tsx';
import { stateOf } from '../sources/source-state.tsx';

function NextStep({ sources }: { sources: Source[] }): ReactNode {
  const admin = useCan()('admin');
  const toSources = <Link to="/sources">{t('See the sources', '查看来源')}</Link>;
  if (!sources.length) {
    return (
      <EmptyState
        icon={<GlobalOutlined />}
        title={admin ? t('Add your first source', '添加第一个来源') : t('Nothing is collected yet', '还没有采集到内容')}
        next={admin ? addingHint() : t('Ask an admin to add a source.', '请联系管理员添加来源。')}
        action={admin && <AddSources />}
      />
    );
  }
  if (sources.some((source) => ['waiting', 'collecting'].includes(stateOf(source)))) {
    return (
      <EmptyState
        icon={<SyncOutlined />}
        title={t('Collecting', '正在采集')}
        next={t('Articles appear here as they arrive.', '文章一到就会出现在这里。')}
        action={toSources}
      />
    );
  }
  const error = sources.findLast(({ lastRun }) => lastRun?.error)?.lastRun?.error;
  return (
    <EmptyState
      icon={<WarningOutlined />}
      title={t('Nothing is collected yet', '还没有采集到内容')}
      next={
        error ? say(error) : t('The sources list says what became of each page.', '来源列表里有每次采集的结果和原因。')
      }
      action={toSources}
    />
  );
}

/** Stands in for the results while there is no document at all. */
export function FirstSteps(): ReactNode {
  const sources = useQuery(sourcesQuery);
  return (
    <div className="panel">
      <Loaded query={sources}>{({ items }) => <NextStep sources={items} />}</Loaded>
    </div>
  );
}
