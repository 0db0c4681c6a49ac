import { AppstoreAddOutlined, GlobalOutlined, SwapOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { Button, Dropdown } from 'antd';
import type { ReactNode } from 'react';
import { addressOf } from '../../api/client.ts';
import { useCan } from '../../api/session.ts';
import { sourcesQuery } from '../../api/sources.ts';
import { t } from '../../lib/i18n.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { AddSources, addingHint } from './add-sources.tsx';
import { SourceList } from './source-list.tsx';

function OtherWays(): ReactNode {
  const navigate = useNavigate();
  const items = [
    { key: 'in', label: t('Import a list of sources', '导入来源列表'), onClick: () => navigate({ to: '/imports' }) },
    {
      key: 'out',
      label: t('Export all sources', '导出全部来源'),
      onClick: () => location.assign(addressOf('GET /sources/export')),
    },
  ];
  return (
    <>
      <Button icon={<AppstoreAddOutlined aria-hidden />} onClick={() => navigate({ to: '/sources/packs' })}>
        {t('Starter packs', '来源包')}
      </Button>
      <Dropdown trigger={['click']} placement="bottomRight" autoFocus menu={{ items }}>
        <Button icon={<SwapOutlined aria-hidden />} aria-haspopup>
          OPML
        </Button>
      </Dropdown>
    </>
  );
}

export function Sources(): ReactNode {
  const sources = useQuery(sourcesQuery);
  const admin = useCan()('admin');
  const empty = (
    <div className="panel">
      <EmptyState
        icon={<GlobalOutlined />}
        title={t('No sources yet', '还没有来源')}
        next={
          admin
            ? t('Paste an address above, or begin with a starter pack.', '在上方粘贴网址，或从来源包开始。')
            : t('Ask an admin to add one.', '请联系管理员添加。')
        }
      />
    </div>
  );
  return (
    <Page
      title={t('Sources', '来源')}
      about={admin ? addingHint() : t('Where Caifeng looks.', '采风从这些地方采集。')}
      actions={admin && <OtherWays />}
    >
      {admin && <AddSources />}
      <Loaded query={sources}>{({ items }) => (items.length ? <SourceList sources={items} /> : empty)}</Loaded>
    </Page>
  );
}
