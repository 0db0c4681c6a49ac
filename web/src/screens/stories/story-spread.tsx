import { useQuery } from '@tanstack/react-query';
import { Select } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Story } from '../../../../src/domain/story.ts';
import { read } from '../../api/queries.ts';
import { Figure } from '../../figures/figure.tsx';
import { Nothing } from '../../figures/nothing.tsx';
import { SpreadGraph } from '../../figures/spread-graph.tsx';
import { counted, t } from '../../lib/i18n.ts';
import { titleOf } from '../../lib/names.ts';
import { Loaded } from '../../ui/loaded.tsx';
import styles from './stories.module.css';

function Spread({ id }: { id: number }): ReactNode {
  const spread = useQuery(read('GET /documents/{id}/spread', { params: { id } }));
  return <Loaded query={spread}>{(loaded) => <SpreadGraph spread={loaded} />}</Loaded>;
}

/** The spread of one of a story's reports, at first the one that was reprinted most. */
export function StorySpread({ story }: { story: Story }): ReactNode {
  const [picked, setPicked] = useState<number>();
  const id = picked ?? story.reprinted[0]?.id;
  const options = story.reprinted.map((report) => ({
    value: report.id,
    label: `${counted(report.reprints, 'reprint', '篇转载')} · ${titleOf(report)}`,
  }));
  return (
    <Figure title={t('Spread', '传播路径')}>
      {id ? (
        <>
          <Select
            className={styles.report}
            aria-label={t('Report', '报道')}
            value={id}
            options={options}
            onChange={setPicked}
          />
          <Spread id={id} />
        </>
      ) : (
        <Nothing>{t('No site has reprinted any of it so far.', '目前还没有网站转载。')}</Nothing>
      )}
    </Figure>
  );
}
