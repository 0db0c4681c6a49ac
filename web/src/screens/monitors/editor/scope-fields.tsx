import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Checkbox, Form } from 'antd';
import type { ReactNode } from 'react';
import { KEYWORD_KINDS, type KeywordKind, SERVICE_FACTS } from '../../../../../src/domain/service.ts';
import { read } from '../../../api/queries.ts';
import { useCan } from '../../../api/session.ts';
import { sourcesQuery } from '../../../api/sources.ts';
import { t } from '../../../lib/i18n.ts';
import { Field } from '../../../ui/field.tsx';
import { FieldGrid } from '../../../ui/field-group.tsx';
import { Optional } from '../../sources/settings/choices.tsx';
import { sourceName } from '../../sources/source-state.tsx';
import type { Draft } from './draft.ts';

interface Props {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
}

function Discovery({ draft: { discover }, change }: Props): ReactNode {
  const admin = useCan()('admin');
  const services = useQuery(read('GET /services')).data?.items ?? [];
  const served = (kind: KeywordKind): boolean =>
    services.some((service) => service.enabled && SERVICE_FACTS[service.kind].serves === kind);
  const names = { search: t('Search engines', '搜索引擎'), social: t('Social media', '社交平台') };
  const setUp = admin ? (
    <Link to="/services" target="_blank" style={{ textDecoration: 'underline' }}>
      {t('Set up a service', '配置服务')}
    </Link>
  ) : (
    t('An admin can set up a service.', '可请管理员配置服务。')
  );
  return (
    <Form.Item
      className="wide"
      label={t('Also look for its names on', '同时按名称主动搜索')}
      extra={
        <>
          {t('Its names are sent to those services. ', '名称会发送给相应的服务。')}
          {!KEYWORD_KINDS.every(served) && setUp}
        </>
      }
    >
      <Checkbox.Group<KeywordKind>
        value={discover}
        onChange={(kinds) => change({ discover: kinds })}
        options={KEYWORD_KINDS.map((value) => ({
          value,
          label: names[value],
          disabled: !served(value) && !discover.includes(value),
        }))}
      />
    </Form.Item>
  );
}

export function ScopeFields({ draft, change }: Props): ReactNode {
  const sources = useQuery(sourcesQuery).data?.items;
  const topics = useQuery(read('GET /topics')).data?.items;
  return (
    <FieldGrid>
      <Field label={t('Sources', '来源')}>
        {(id) => (
          <Optional
            id={id}
            mode="multiple"
            maxTagCount={6}
            placeholder={t('All sources', '全部来源')}
            options={sources?.map((source) => ({ value: source.id, label: sourceName(source) }))}
            value={draft.sourceIds}
            onChange={(sourceIds: number[]) => change({ sourceIds })}
          />
        )}
      </Field>
      <Field label={t('Topic', '主题')}>
        {(id) => (
          <Optional
            id={id}
            placeholder={t('Any topic', '不限主题')}
            options={topics?.map((topic) => ({ value: topic.id, label: topic.name }))}
            value={draft.topic ?? undefined}
            onChange={(topic?: number) => change({ topic: topic ?? null })}
          />
        )}
      </Field>
      <Discovery draft={draft} change={change} />
    </FieldGrid>
  );
}
