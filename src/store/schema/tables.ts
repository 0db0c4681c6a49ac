import type { AccountTables } from './accounts.ts';
import type { ChannelTables } from './channels.ts';
import type { CrawlTables } from './crawl.ts';
import type { DocumentTables } from './documents.ts';
import type { ImportTables } from './imports.ts';
import type { JobTables } from './jobs.ts';
import type { LabelTables } from './labels.ts';
import type { MonitorTables } from './monitors.ts';
import type { QueueTables } from './queue.ts';
import type { ReportTables } from './reports.ts';
import type { RetentionTables } from './retention.ts';
import type { SearchTables } from './search.ts';
import type { ServiceTables } from './services.ts';
import type { StateTables } from './state.ts';
import type { StoryTables } from './stories.ts';
import type { TopicTables } from './topics.ts';

/** Times are milliseconds since 1970, flags are 0 or 1, and structured values are JSON text. */
export type Tables = AccountTables &
  ChannelTables &
  CrawlTables &
  DocumentTables &
  ImportTables &
  JobTables &
  LabelTables &
  MonitorTables &
  StateTables &
  TopicTables &
  StoryTables &
  QueueTables &
  ReportTables &
  RetentionTables &
  ServiceTables &
  SearchTables;
