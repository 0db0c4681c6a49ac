import { ApiOutlined, PlusOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Button, Dropdown } from 'antd';
import { type ReactNode, useState } from 'react';
import { SERVICE_FACTS, SERVICE_KINDS, type ServiceKind } from '../../../../src/domain/service.ts';
import { read } from '../../api/queries.ts';
import { sourcesQuery } from '../../api/sources.ts';
import { t } from '../../lib/i18n.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { sourceKindName } from '../sources/source-state.tsx';
import { SourceTable } from '../sources/source-table.tsx';
import { KeywordTrial } from './keyword-trial.tsx';
import { ServiceDialog, serviceTitle } from './service-dialog.tsx';
import { ServiceTable } from './service-table.tsx';

function AddService(): ReactNode {
  const [kind, setKind] = useState<ServiceKind>();
  const items = (['search', 'social'] as const).map((serves) => ({
    type: 'group' as const,
    label: sourceKindName(serves),
    children: SERVICE_KINDS.filter((each) => SERVICE_FACTS[each].serves === serves).map((key) => ({
      key,
      label: serviceTitle(key),
      onClick: () => setKind(key),
    })),
  }));
  return (
    <>
      <Dropdown trigger={['click']} placement="bottomRight" autoFocus menu={{ items }}>
        <Button type="primary" icon={<PlusOutlined aria-hidden />} aria-haspopup>
          {t('Add a service', '添加服务')}
        </Button>
      </Dropdown>
      {kind && <ServiceDialog kind={kind} onClose={() => setKind(undefined)} />}
    </>
  );
}

export function Services(): ReactNode {
  const services = useQuery(read('GET /services'));
  const watching = useQuery(sourcesQuery).data?.items.filter(({ via }) => via?.keywords) ?? [];
  const empty = (
    <EmptyState
      icon={<ApiOutlined />}
      title={t('No service yet', '还没有服务')}
      next={t(
        'None is on at first, because each learns your keywords. Add one: GDELT and Mastodon need no key.',
        '每个服务都会得知你的关键词，因此默认均未启用。请添加一个：GDELT 和 Mastodon 无需密钥。',
      )}
    />
  );
  return (
    <Page
      title={t('Search and social', '搜索与社交')}
      about={t(
        'Set up search engines and social accounts once. After that, a source needs only keywords.',
        '搜索引擎和社交账号只需设置一次，之后凭关键词即可采集。',
      )}
      actions={<AddService />}
    >
      <div className="panel">
        <Loaded query={services}>{({ items }) => (items.length ? <ServiceTable services={items} /> : empty)}</Loaded>
      </div>
      {services.data?.items.some(({ enabled }) => enabled) && <KeywordTrial services={services.data.items} />}
      {watching.length > 0 && (
        <Section title={t('Keyword sources', '关键词来源')}>
          <SourceTable sources={watching} />
        </Section>
      )}
    </Page>
  );
}
