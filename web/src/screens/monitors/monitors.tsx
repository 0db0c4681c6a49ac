import { EyeOutlined, PlusOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import { Button, Input, Pagination } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Monitor } from '../../../../src/domain/monitor.ts';
import { useCan } from '../../api/session.ts';
import { t } from '../../lib/i18n.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { monitorsQuery } from '../browse/filter-names.ts';
import { useDeleting } from './deletion.ts';
import { MonitorCard } from './monitor-card.tsx';
import styles from './monitors.module.css';

/** Each card asks for figures of its own. */
const PAGE = 12;

function Cards({ monitors }: { monitors: Monitor[] }): ReactNode {
  const [{ sought, page }, setShown] = useState({ sought: '', page: 1 });
  const deleting = useDeleting();
  const found = monitors
    .filter(({ id }) => !deleting.includes(id))
    .filter(({ name, query }) => `${name} ${query}`.toLowerCase().includes(sought.trim().toLowerCase()))
    .sort((a, b) => Number(b.crisis) - Number(a.crisis));
  const find = t('Find a monitor', '查找监测方案');
  return (
    <>
      {monitors.length > PAGE && (
        <Input
          allowClear
          aria-label={find}
          placeholder={find}
          onChange={({ target }) => setShown({ sought: target.value, page: 1 })}
        />
      )}
      <div className={styles.cards}>
        {found.slice((page - 1) * PAGE, page * PAGE).map((monitor) => (
          <MonitorCard key={monitor.id} monitor={monitor} />
        ))}
      </div>
      <Pagination
        hideOnSinglePage
        showSizeChanger={false}
        pageSize={PAGE}
        total={found.length}
        current={page}
        onChange={(next) => setShown({ sought, page: next })}
      />
    </>
  );
}

export function Monitors(): ReactNode {
  const monitors = useQuery(monitorsQuery);
  const navigate = useNavigate();
  const can = useCan();
  const add = can('analyst') && (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => navigate({ to: '/monitors/new' })}>
      {t('New monitor', '新建监测方案')}
    </Button>
  );
  const none = (
    <div className="panel">
      <EmptyState
        icon={<EyeOutlined />}
        title={t('Nothing is watched yet', '还没有监测方案')}
        next={
          add
            ? t('Make a monitor for your brand, and add its rivals.', '为你的品牌新建一个监测方案，再加上竞品。')
            : t('Ask an analyst to make a monitor.', '请联系分析员新建监测方案。')
        }
        action={can('admin') && <Link to="/welcome">{t('Get started in three steps', '三步上手')}</Link>}
      />
    </div>
  );
  return (
    <Page
      title={t('Monitors', '监测方案')}
      about={t(
        'The names and issues that you watch, over the last 7 days.',
        '你关注的名称和议题，及其最近 7 天的情况。',
      )}
      actions={add}
    >
      <Loaded query={monitors}>{({ items }) => (items.length ? <Cards monitors={items} /> : none)}</Loaded>
    </Page>
  );
}
