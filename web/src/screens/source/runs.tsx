import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Leftovers, Run } from '../../../../src/domain/source.ts';
import { formatNumber, say, t } from '../../lib/i18n.ts';
import { formatDuration } from '../../lib/units.ts';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { Section } from '../../ui/page.tsx';
import { Time } from '../../ui/time.tsx';
import { ruleNames } from '../rules/fields.ts';
import { runSummary } from '../sources/source-state.tsx';
import styles from '../sources/sources.module.css';

const SHOWN_AT_FIRST = 5;

function leftovers({ held, deferred }: Leftovers): string[] {
  const [over, waiting] = [formatNumber(held), formatNumber(deferred)];
  return [
    held ? t(`Beyond the budget, and left for the next run: ${over}`, `超出上限，留待下次采集：${over}`) : [],
    deferred ? t(`Waiting to be tried again: ${waiting}`, `等待重试：${waiting}`) : [],
  ].flat();
}

function Outcome({ run }: { run: Run }): ReactNode {
  const { error, warnings = [], failedRules = [], left } = run;
  const notes = new Set([...warnings.map(say), ...(left ? leftovers(left) : [])]);
  if (failedRules.length) notes.add(t('Rules that matched nothing: ', '未匹配的规则：') + ruleNames(failedRules));
  return (
    <>
      {error ? <p className={styles.error}>{say(error)}</p> : runSummary(run)}
      {[...notes].map((note) => (
        <p key={note} className="note">
          {note}
        </p>
      ))}
    </>
  );
}

export function Runs({ runs }: { runs: Run[] }): ReactNode {
  const [all, setAll] = useState(false);
  const columns: Column<Run>[] = [
    { title: t('Began', '开始时间'), width: 170, cell: ({ startedAt }) => <Time value={startedAt} /> },
    {
      title: t('Took', '用时'),
      width: 110,
      cell: ({ startedAt, finishedAt }) =>
        finishedAt ? formatDuration(finishedAt - startedAt) : t('Under way', '进行中'),
    },
    { title: t('Outcome', '结果'), cell: (run) => <Outcome run={run} /> },
  ];
  const toggle = runs.length > SHOWN_AT_FIRST && (
    <Button size="small" onClick={() => setAll(!all)}>
      {all ? t('Show fewer', '收起') : t(`Show all ${runs.length}`, `显示全部 ${runs.length} 次`)}
    </Button>
  );
  return (
    <Section title={t('Runs', '采集记录')} actions={toggle}>
      <DataTable label={t('Runs', '采集记录')} rows={all ? runs : runs.slice(0, SHOWN_AT_FIRST)} columns={columns} />
    </Section>
  );
}
