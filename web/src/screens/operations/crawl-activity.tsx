import type { ReactNode } from 'react';
import { CrawlLog } from './crawl-log.tsx';
import { DropReasons } from './drop-reasons.tsx';
import styles from './operations.module.css';
import { Throughput } from './throughput.tsx';

/** What the crawler has been doing, for one source or for all. */
export function CrawlActivity({ source }: { source?: number }): ReactNode {
  return (
    <>
      <Throughput source={source} />
      <div className={styles.split}>
        <CrawlLog source={source} />
        <DropReasons source={source} />
      </div>
    </>
  );
}
