import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { FATES, type Upload } from '../../../../src/domain/import.ts';
import { read, send } from '../../api/queries.ts';
import { formatNumber, t } from '../../lib/i18n.ts';
import { formatBytes } from '../../lib/units.ts';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import { Time } from '../../ui/time.tsx';
import { useAction } from '../../ui/use-action.ts';
import { JobProgress } from '../operations/job-progress.tsx';
import { WHILE_RUNNING } from '../operations/polling.ts';
import { RowReport } from './row-report.tsx';

const IMPORTS_SHOWN = 50;

function contents({ kind, total }: Upload): string {
  const kinds = {
    rows: t('Documents', '文档'),
    warc: t('Web archive', '网页存档'),
    page: t('Saved page', '网页'),
    sources: t('Sources', '来源'),
  };
  return [kind && kinds[kind], formatBytes(total)].filter(Boolean).join(' · ');
}

function counts(upload: Upload): string {
  const names = {
    stored: t('stored', '入库'),
    merged: t('there already', '已存在'),
    rejected: t('rejected', '拒收'),
    skipped: t('skipped', '跳过'),
  };
  return FATES.filter((fate) => upload[fate] || fate === 'stored')
    .map((fate) => t(`${formatNumber(upload[fate])} ${names[fate]}`, `${names[fate]} ${formatNumber(upload[fate])}`))
    .join(' · ');
}

export function ImportHistory(): ReactNode {
  const imports = useQuery({ ...read('GET /imports', { query: { limit: IMPORTS_SHOWN } }), ...WHILE_RUNNING });
  const [reported, setReported] = useState<Upload>();
  const act = useAction();
  const title = t('Imports', '导入记录');

  function action(upload: Upload): ReactNode {
    const running = upload.status === 'running';
    if (!running && !upload.rejected && !upload.merged) return null;
    const cancel = (): void => act(send('POST /imports/{id}/cancel', { params: { id: upload.id } }));
    return (
      <Button size="small" onClick={running ? cancel : () => setReported(upload)}>
        {running ? t('Stop', '停止') : t('See rows', '查看明细')}
      </Button>
    );
  }

  const columns: Column<Upload>[] = [
    {
      title: t('File', '文件'),
      cell: (upload) => (
        <>
          <b>{upload.name}</b>
          <p className="note">{contents(upload)}</p>
        </>
      ),
    },
    { title: t('State', '状态'), cell: (upload) => <JobProgress job={upload} /> },
    { title: t('Outcome', '结果'), cell: counts },
    { title: t('Began', '开始时间'), width: 140, cell: ({ createdAt }) => <Time value={createdAt} /> },
    { title: t('Actions', '操作'), width: 110, kind: 'actions', cell: action },
  ];
  return (
    <Loaded query={imports}>
      {({ items }) =>
        items.length > 0 && (
          <Section title={title}>
            <DataTable label={title} rows={items} columns={columns} />
            {reported && <RowReport upload={reported} onClose={() => setReported(undefined)} />}
          </Section>
        )
      }
    </Loaded>
  );
}
