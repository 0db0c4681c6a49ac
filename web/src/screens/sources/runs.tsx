import { useQuery } from '@tanstack/react-query';
import { Drawer } from 'antd';
import type { ReactNode } from 'react';
import type { Run, Source } from '../../../../src/domain/source.ts';
import { read } from '../../api/queries.ts';
import { say, t } from '../../lib/i18n.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Time } from '../../ui/time.tsx';
import { runSummary, sourceName } from './source-state.tsx';
import styles from './sources.module.css';

export function RunOutcome({ run }: { run: Run }): ReactNode {
  return (
    <>
      <Time value={run.startedAt} />
      {run.error ? <p className={styles.error}>{say(run.error)}</p> : <p className="note">{runSummary(run)}</p>}
    </>
  );
}

export function RunHistory({ source, onClose }: { source: Source; onClose: () => void }): ReactNode {
  const history = useQuery(read('GET /sources/{id}', { params: { id: source.id } }));
  const name = sourceName(source);
  return (
    <Drawer open size={420} title={t(`Runs of ${name}`, `${name} 的采集记录`)} onClose={onClose}>
      <Loaded query={history}>
        {({ runs }) => (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard needs a place from which to scroll the drawer
          <ol className={`plain-list ${styles.runs}`} tabIndex={0}>
            {runs.map((run) => (
              <li key={run.id}>
                <RunOutcome run={run} />
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </Drawer>
  );
}
