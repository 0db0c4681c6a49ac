import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { sourcesQuery } from '../../api/sources.ts';
import { t } from '../../lib/i18n.ts';
import { Section } from '../../ui/page.tsx';
import { needsAttention } from '../sources/source-state.tsx';
import { SourceTable } from '../sources/source-table.tsx';
import { CrawlActivity } from './crawl-activity.tsx';

/** The list of sources has the rest. */
const TROUBLED_SHOWN = 20;

export function Collection(): ReactNode {
  const troubled = useQuery(sourcesQuery).data?.items.filter(needsAttention) ?? [];
  return (
    <>
      <CrawlActivity />
      {troubled.length > 0 && (
        <Section title={t('Sources that need attention', '需要关注的来源')}>
          <SourceTable sources={troubled.slice(0, TROUBLED_SHOWN)} />
        </Section>
      )}
    </>
  );
}
