import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Select } from 'antd';
import { type ReactNode, useState } from 'react';
import { read } from '../../api/queries.ts';
import { sourcesQuery } from '../../api/sources.ts';
import { counted, say, t } from '../../lib/i18n.ts';
import { PackCard } from '../packs/pack-card.tsx';
import { AddSources, addingHint } from '../sources/add-sources.tsx';
import { Step } from './step.tsx';

function StarterPacks(): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const packs = useQuery(read('GET /packs')).data?.items ?? [];
  const pack = packs.find(({ id }) => id === chosen);
  const label = t('Or choose a starter pack', '或选择一个来源包');
  return (
    <>
      <Select
        showSearch={{ optionFilterProp: 'label' }}
        aria-label={label}
        placeholder={label}
        options={packs.map(({ id, title }) => ({ value: id, label: say(title) }))}
        onChange={setChosen}
      />
      {pack && <PackCard key={pack.id} pack={pack} />}
    </>
  );
}

export function SourceStep(): ReactNode {
  const sources = useQuery(sourcesQuery).data?.items ?? [];
  const failing = sources.filter(({ lastRun }) => lastRun?.error).length;
  return (
    <Step number={2} done={sources.length > 0} title={t('Say where to look', '添加来源')} about={addingHint()}>
      <AddSources />
      <StarterPacks />
      {sources.length > 0 && (
        <Link to="/sources">
          {counted(sources.length, 'source', '个来源')}
          {failing > 0 && t(`, ${failing} failing: see why`, `，${failing} 个出错，查看原因`)}
        </Link>
      )}
    </Step>
  );
}
