import { DeleteOutlined, EditOutlined } from '@ant-design/icons';
import { Switch } from 'antd';
import { type ReactNode, useState } from 'react';
import { SERVICE_FACTS, type Service } from '../../../../src/domain/service.ts';
import { send } from '../../api/queries.ts';
import { locale, t } from '../../lib/i18n.ts';
import { useConfirmDelete } from '../../ui/confirm-delete.ts';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { Meter } from '../../ui/meter.tsx';
import { useAction } from '../../ui/use-action.ts';
import { sourceKindName } from '../sources/source-state.tsx';
import { ServiceDialog } from './service-dialog.tsx';

function Spending({ spent = 0, monthlyCap }: Service): ReactNode {
  if (monthlyCap === undefined) return '—';
  const dollars = (amount: number): string => amount.toLocaleString(locale(), { style: 'currency', currency: 'USD' });
  return (
    <>
      <span className="figures">
        {dollars(spent)} <span className="note">/ {dollars(monthlyCap)}</span>
      </span>
      <Meter label={t('Share of the cap', '限额使用比例')} share={spent / monthlyCap} />
    </>
  );
}

export function ServiceTable({ services }: { services: Service[] }): ReactNode {
  const [editing, setEditing] = useState<Service>();
  const act = useAction();
  const confirmDelete = useConfirmDelete();
  const askToDelete = ({ id, name }: Service): void =>
    confirmDelete({
      title: t(`Delete ${name}?`, `删除“${name}”？`),
      consequence: t(
        'Its key is deleted, and keyword sources stop asking it. What it found stays.',
        '其密钥会被删除，关键词来源不再使用它。已找到的内容会保留。',
      ),
      onConfirm: () => send('DELETE /services/{id}', { params: { id } }),
    });
  const columns: Column<Service>[] = [
    {
      title: t('Service', '服务'),
      cell: ({ name, url }) => (
        <>
          <b>{name}</b>
          <p className="note">{url}</p>
        </>
      ),
    },
    { title: t('Kind', '类型'), width: 110, cell: ({ kind }) => sourceKindName(SERVICE_FACTS[kind].serves) },
    { title: t('Key', '密钥'), width: 90, cell: ({ hasKey }) => (hasKey ? t('Saved', '已保存') : '—') },
    { title: t('This month', '本月花费'), width: 190, cell: (service) => <Spending {...service} /> },
    {
      title: t('On', '启用'),
      width: 64,
      cell: ({ id, name, enabled }) => (
        <Switch
          aria-label={t(`Use ${name}`, `启用 ${name}`)}
          checked={enabled}
          onChange={(on) => act(send('PATCH /services/{id}', { params: { id }, body: { enabled: on } }))}
        />
      ),
    },
    {
      title: t('Actions', '操作'),
      kind: 'actions',
      width: 90,
      cell: (service) => (
        <>
          <IconButton label={t('Edit', '编辑')} icon={<EditOutlined />} onClick={() => setEditing(service)} />
          <IconButton label={t('Delete', '删除')} icon={<DeleteOutlined />} onClick={() => askToDelete(service)} />
        </>
      ),
    },
  ];
  return (
    <>
      <DataTable label={t('Services', '服务')} rows={services} columns={columns} />
      {editing && <ServiceDialog kind={editing.kind} service={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
