import { CaretRightOutlined, PauseOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { LogEntry } from '../../../../src/domain/activity.ts';
import { read } from '../../api/queries.ts';
import { say, t } from '../../lib/i18n.ts';
import { formatClock } from '../../lib/time.ts';
import { Badge } from '../../ui/badge.tsx';
import { ExternalLink } from '../../ui/external-link.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import styles from './operations.module.css';
import { OUTCOME_HUES, outcomeName } from './outcomes.ts';
import { POLLED } from './polling.ts';

function Entries({ entries }: { entries: LogEntry[] }): ReactNode {
  if (!entries.length)
    return (
      <p className={`padded note ${styles.body}`}>
        {t('Nothing has been fetched in the last six hours.', '最近六小时没有抓取任何网页。')}
      </p>
    );
  const byKey = new Map(entries.map((entry) => [`${entry.at} ${entry.outcome} ${entry.url}`, entry]));
  return (
    <ol className={`plain-list ${styles.log}`}>
      {[...byKey].map(([key, { at, outcome, url, title, error }]) => (
        <li key={key}>
          <span className="note figures">{formatClock(at, true)}</span>
          <div>
            <p title={url}>
              <ExternalLink href={url}>{title || url.replace(/^https?:\/\//, '')}</ExternalLink>
            </p>
            {error && <span className="note">{say(error)}</span>}
          </div>
          <Badge hue={OUTCOME_HUES[outcome]}>{outcomeName(outcome)}</Badge>
        </li>
      ))}
    </ol>
  );
}

export function CrawlLog({ source }: { source?: number }): ReactNode {
  const [held, setHeld] = useState(false);
  const log = useQuery({ ...read('GET /crawl/log', { query: { source } }), ...POLLED, enabled: !held });
  const hold = (
    <Button
      size="small"
      icon={held ? <CaretRightOutlined aria-hidden /> : <PauseOutlined aria-hidden />}
      onClick={() => setHeld(!held)}
    >
      {held ? t('Follow', '继续滚动') : t('Hold still', '暂停滚动')}
    </Button>
  );
  return (
    <Section title={t('Crawl log', '采集日志')} actions={hold}>
      <Loaded query={log}>{({ items }) => <Entries entries={items} />}</Loaded>
    </Section>
  );
}
