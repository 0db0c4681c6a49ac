import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Inspection } from '../../../../src/domain/inspection.ts';
import type { SourceOptions } from '../../../../src/domain/source.ts';
import { read } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { Section } from '../../ui/page.tsx';
import { type Field, pathOf, resultOf } from './fields.ts';
import styles from './rules.module.css';
import { type Sample, shortAddress } from './samples.tsx';

/** An archived page as these options would read it. */
export function useTrial(id: number, options: SourceOptions): UseQueryResult<Inspection> {
  return useQuery({
    ...read('POST /pages/{id}/read', { params: { id }, body: { options } }),
    placeholderData: keepPreviousData,
    staleTime: 'static',
  });
}

export function NoMatch({ field, trial }: { field: Field; trial?: Inspection }): ReactNode {
  return trial?.failedRules?.includes(pathOf(field)) && <Badge hue="warning">{t('No match', '未匹配')}</Badge>;
}

function Result({ id, field, options }: { id: number; field: Field; options: SourceOptions }): ReactNode {
  const { data } = useTrial(id, options);
  return (
    <>
      <NoMatch field={field} trial={data} />
      <p className={styles.result}>{resultOf(field, data?.reading) || '—'}</p>
    </>
  );
}

interface Props {
  samples: Sample[];
  fields: Field[];
  options: SourceOptions;
  onOpen: (url: string) => void;
}

/** The same rules on other pages, since one page alone proves little. */
export function OtherPages({ samples, fields, options, onOpen }: Props): ReactNode {
  const title = t('On other pages', '在其他网页上的结果');
  const columns: Column<Sample>[] = [
    {
      title: t('Page', '网页'),
      width: 240,
      cell: ({ url }) => (
        <button type="button" className={styles.open} onClick={() => onOpen(url)}>
          {shortAddress(url)}
        </button>
      ),
    },
    ...fields.map((field) => ({
      title: field.label,
      cell: ({ id }: Sample) => <Result id={id} field={field} options={options} />,
    })),
  ];
  return (
    <Section title={title}>
      <DataTable label={title} rows={samples} columns={columns} />
    </Section>
  );
}

/** One field on the other pages, to stand right under its rule. */
export function Elsewhere({
  samples,
  field,
  options,
}: Pick<Props, 'samples' | 'options'> & { field: Field }): ReactNode {
  const title = t('On other pages', '在其他网页上的结果');
  if (!samples.length) return null;
  return (
    <div className={styles.elsewhere}>
      <p className="note">{title}</p>
      <ul className="plain-list" aria-label={title}>
        {samples.map(({ id, url }) => (
          <li key={id} title={url}>
            <Result id={id} field={field} options={options} />
          </li>
        ))}
      </ul>
    </div>
  );
}
