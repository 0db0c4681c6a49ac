import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Story } from '../../../../src/domain/story.ts';
import { read } from '../../api/queries.ts';
import { useCan } from '../../api/session.ts';
import { Breakdown } from '../../figures/breakdown.tsx';
import { Columns, Figure } from '../../figures/figure.tsx';
import { TimeChart } from '../../figures/time-chart.tsx';
import { counted, t } from '../../lib/i18n.ts';
import { DocumentItem } from '../../ui/document-item.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { Time } from '../../ui/time.tsx';
import { ExportMenu } from '../browse/export-menu.tsx';
import { ReportButton } from '../reports/report-button.tsx';
import { Milestones, Summary } from './narrative.tsx';
import { MergeButton, MoveButton } from './regroup.tsx';
import { StorySpread } from './story-spread.tsx';

function Documents({ story }: { story: Story }): ReactNode {
  const analyst = useCan()('analyst');
  const page = useQuery(read('GET /documents', { query: { story: [story.id], fold: true } }));
  const all = (
    <Link to="/documents" search={{ story: [story.id] }}>
      {t('Browse all', '浏览全部')}
    </Link>
  );
  return (
    <Section title={t('Latest documents', '最新内容')} actions={all}>
      <Loaded query={page}>
        {({ items }) =>
          items.map((hit) => (
            <DocumentItem key={hit.document.id} hit={hit} actions={analyst && <MoveButton document={hit.document} />} />
          ))
        }
      </Loaded>
    </Section>
  );
}

function Extent({ story: { documents, reprints, sites, first, last } }: { story: Story }): ReactNode {
  const counts = [
    counted(documents, 'document', '条内容'),
    counted(reprints, 'reprint', '篇转载'),
    counted(sites, 'site', '个网站'),
  ];
  return (
    <>
      {counts.join(' · ')} · <Time value={first} /> – <Time value={last} />
    </>
  );
}

function Sheet({ story }: { story: Story }): ReactNode {
  const analyst = useCan()('analyst');
  const state = { story: [story.id] };
  const overTime = t('Volume and tone', '声量与情感');
  const actions = (
    <>
      {analyst && <MergeButton story={story} />}
      <ReportButton story={story.id} />
      <ExportMenu state={state} />
    </>
  );
  const side = (
    <>
      <Milestones story={story} />
      <Figure title={t('Tone', '情感')}>
        <Breakdown state={state} by="sentiment" />
      </Figure>
      <Figure title={t('Sites', '网站')}>
        <Breakdown state={state} by="site" />
      </Figure>
    </>
  );
  return (
    <Page title={story.headline} about={<Extent story={story} />} actions={actions}>
      <Columns side={side}>
        <Summary story={story} />
        <Figure title={overTime}>
          <TimeChart state={state} label={overTime} unit={story.timeline.period} height={160} />
        </Figure>
        <StorySpread key={story.id} story={story} />
      </Columns>
      <Documents story={story} />
    </Page>
  );
}

export function StoryScreen(): ReactNode {
  const id = Number(useParams({ from: '/stories/$id' }).id);
  const story = useQuery(read('GET /stories/{id}', { params: { id } }));
  return <Loaded query={story}>{(loaded) => <Sheet story={loaded} />}</Loaded>;
}
