import { useQuery } from '@tanstack/react-query';
import { Button, Space } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Monitor } from '../../../../src/domain/monitor.ts';
import type { Hit } from '../../../../src/domain/selection.ts';
import { readOnce } from '../../api/queries.ts';
import { Nothing } from '../../figures/nothing.tsx';
import { t } from '../../lib/i18n.ts';
import { DocumentItem } from '../../ui/document-item.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import { useAction } from '../../ui/use-action.ts';
import { FilterReport } from './filter-report.tsx';
import styles from './monitor.module.css';
import { annotate, useMonitor } from './use-monitor.ts';

/** It stays in place once marked, so that a slip can be taken back. */
function Question({ monitor, hit }: { monitor: Monitor; hit: Hit }): ReactNode {
  const [mark, setMark] = useState<boolean | null>(null);
  const act = useAction();
  function answer(relevant: boolean, label: string): ReactNode {
    const next = mark === relevant ? null : relevant;
    return (
      <Button
        type={mark === relevant ? 'primary' : 'default'}
        aria-pressed={mark === relevant}
        onClick={() => act(annotate(monitor.id, hit.document.id, { relevant: next }).then(() => setMark(next)))}
      >
        {label}
      </Button>
    );
  }
  const answers = (
    <Space.Compact size="small">
      {answer(true, t('Relevant', '相关'))}
      {answer(false, t('Not relevant', '不相关'))}
    </Space.Compact>
  );
  return (
    <li className={styles.match}>
      <DocumentItem hit={hit} query={monitor.query} actions={answers} />
    </li>
  );
}

export function Relevance(): ReactNode {
  const monitor = useMonitor();
  const batch = useQuery({
    ...readOnce('GET /monitors/{id}/to-mark', { params: { id: monitor.id } }),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <div className={styles.training}>
      <FilterReport monitor={monitor} />
      <Section
        title={t('Is this what you are watching for?', '这是你要监测的内容吗？')}
        about={t('These are the matches that would teach the filter most.', '标记下面这些内容，对过滤器帮助最大。')}
      >
        <Loaded query={batch}>
          {({ items }) =>
            items.length ? (
              <ul className="plain-list">
                {items.map((hit) => (
                  <Question key={hit.document.id} monitor={monitor} hit={hit} />
                ))}
              </ul>
            ) : (
              <Nothing>
                {t('Nothing to mark. Come back when more has arrived.', '暂时没有可标记的内容，等有新内容再来。')}
              </Nothing>
            )
          }
        </Loaded>
        <div className="padded">
          <Button block loading={batch.isRefetching} onClick={() => batch.refetch().then(() => scrollTo(0, 0))}>
            {t('Replace those that are marked', '换掉已标记的内容')}
          </Button>
        </div>
      </Section>
    </div>
  );
}
