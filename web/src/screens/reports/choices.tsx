import { useQuery } from '@tanstack/react-query';
import { Select } from 'antd';
import type { ReactNode } from 'react';
import type { ReportSubject } from '../../../../src/domain/report.ts';
import { read } from '../../api/queries.ts';
import { locale, t } from '../../lib/i18n.ts';

export const LANGUAGES = [
  { value: 'zh', label: '中文' },
  { value: 'en', label: 'English' },
] as const;

/** From 1 for Monday, as the first days of 2024 were. */
export function weekdayName(weekday: number): string {
  return new Date(2024, 0, weekday).toLocaleDateString(locale(), { weekday: 'long' });
}

interface Props {
  id?: string;
  className?: string;
  value?: ReportSubject;
  onChange?: (subject: ReportSubject) => void;
}

/** Offers every monitor, the stories that are hot, and the one that is chosen. */
export function SubjectSelect({ value: { monitor, story } = {}, onChange, ...rest }: Props): ReactNode {
  const monitors = useQuery(read('GET /monitors')).data?.items ?? [];
  // Stories are ranked anew with every arrival, which would shuffle an open list.
  const hot = useQuery({ ...read('GET /stories', { query: { from: '7d' } }), queryKey: ['report-stories'] }).data;
  const chosen = useQuery({ ...read('GET /stories/briefs', { query: { id: [story ?? 0] } }), enabled: Boolean(story) });
  const stories = [
    ...(story ? [{ id: story, headline: chosen.data?.items[0]?.headline ?? `#${story}` }] : []),
    ...(hot?.items.filter(({ id }) => id !== story) ?? []),
  ];
  const groups = [
    { label: t('Monitors', '监测方案'), options: monitors.map(({ id, name }) => ({ value: id, label: name })) },
    { label: t('Stories', '话题'), options: stories.map(({ id, headline }) => ({ value: -id, label: headline })) },
  ];
  // One list holds both kinds, so a story's id is negated.
  return (
    <Select<number>
      {...rest}
      aria-label={t('Subject', '报告对象')}
      placeholder={t('Choose a monitor or a story', '选择监测方案或话题')}
      showSearch={{ optionFilterProp: 'label' }}
      options={groups.filter(({ options }) => options.length)}
      value={story ? -story : monitor}
      onChange={(id) => onChange?.(id < 0 ? { story: -id } : { monitor: id })}
    />
  );
}
