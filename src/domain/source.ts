import type { Message } from './problem.ts';
import type { Rules } from './rules.ts';
import type { Focus } from './topic.ts';

/** `unknown` lasts until the address has been read once. */
export const SOURCE_KINDS = ['unknown', 'site', 'feed', 'sitemap', 'forum', 'page', 'search', 'social'] as const;
export type SourceKind = (typeof SOURCE_KINDS)[number];

/** Why something that was found or fetched gave no document. */
export const DROP_REASONS = [
  'robots',
  'scope',
  'duplicate',
  'too-large',
  'off-topic',
  'unreadable',
  'failed',
  'erased',
] as const;
export type DropReason = (typeof DROP_REASONS)[number];

/** What a run counts. `unchanged` pages were fetched before; `revised` documents were stored before. */
export type Tally = 'fetched' | 'unchanged' | 'stored' | 'revised' | DropReason;
export type Tallies = Partial<Record<Tally, number>>;

/** Says that a connector asks for an address and reads the answer, where otherwise the crawler would. */
export interface Via {
  connector: string;
  /** The id of the search engine or account to use. */
  service?: number;
  keywords?: string;
  /** For a forum, where its pages begin. */
  base?: string;
}

export const CRAWL_ORDERS = ['newest', 'breadth', 'depth'] as const;
export type CrawlOrder = (typeof CRAWL_ORDERS)[number];

export interface SourceOptions {
  /** Overrides what the pages declare. */
  encoding?: string;
  /** For times that name no zone. */
  timezone?: string;
  rules?: Rules;
  /** Pages a run. */
  maxPages?: number;
  /** Links followed from the source's address. Paging does not count. */
  maxDepth?: number;
  /** Addresses a run takes at each depth. */
  maxLinks?: number;
  /** How long a run may last. */
  maxMinutes?: number;
  order?: CrawlOrder;
  /** Only what is on a topic is kept. */
  focus?: Focus;
  /** Regular expressions. If there are any, an article's or a thread's address must match one. */
  include?: string[];
  /** Regular expressions. No address that matches one is followed. */
  exclude?: string[];
  /** The addresses of the only sections, or boards, to collect. */
  sections?: string[];
  /** A fixed pause between runs. By default it adapts. */
  intervalMinutes?: number;
  /** When runs begin, in place of an interval. */
  cron?: string;
  /** The category of all that it yields, in place of the classifier's. */
  category?: string;
  /** Whether its pages are opened in a browser, so that their scripts run. */
  render?: boolean;
  /** Whether lead images are fetched at collection, and not only when first viewed. */
  images?: boolean;
  /** For keywords: the ids of the services to ask. By default all that suit. */
  services?: number[];
}

export interface NewSource {
  url: string;
  name?: string;
  group?: string;
  /** 1 is the most authoritative. */
  tier?: number;
  options?: SourceOptions;
}

export type SourceChanges = Partial<{
  name: string | null;
  group: string | null;
  tier: number | null;
  options: SourceOptions;
  paused: boolean;
}>;

/** One round of collection from a source. */
export interface Run {
  id: number;
  sourceId: number;
  startedAt: number;
  finishedAt?: number;
  tallies: Tallies;
  /** Why the source's own address could not be read. */
  error?: Message;
  /** Why some of its seeds could not be read, such as one search engine of several. */
  warnings?: Message[];
  /** Fields whose rule matched nothing on some page, so that automatic reading stood in. */
  failedRules?: string[];
  /** What it left for later runs. */
  left?: Leftovers;
}

export interface Leftovers {
  /** Addresses beyond its budget. */
  held: number;
  /** Addresses that wait for a long retry, or for their host's pause to end. */
  deferred: number;
  /** When the first of those may be tried. */
  until?: number;
}

export interface Section {
  url: string;
  name: string;
}

export const HEALTH_STATES = ['new', 'ok', 'degraded', 'quiet', 'failing', 'paused'] as const;

export interface Health {
  state: (typeof HEALTH_STATES)[number];
  /** For a source that is degraded, quiet or failing. */
  reason?: Message;
  since?: number;
}

export interface Source extends NewSource {
  id: number;
  kind: SourceKind;
  via?: Via;
  options: SourceOptions;
  paused: boolean;
  createdAt: number;
  nextRunAt: number;
  /** The pause between runs, as it has adapted to how often the source publishes. */
  intervalMs?: number;
  /** Runs in a row that failed. */
  failures: number;
  documents: number;
  lastRun?: Run;
  health: Health;
  /** The sections or boards that its front page offers. */
  sections?: Section[];
  /** When its own address was first and last read. */
  firstCollectedAt?: number;
  lastCollectedAt?: number;
  /** When it last gave a new document. */
  lastStoredAt?: number;
  /** The longest silence that is usual for it. */
  habitMs?: number;
}

export const SOURCE_DEFAULTS = { maxPages: 1000, maxDepth: 4 } as const;

/** How each count reads after its number. */
export const TALLY_NAMES: Record<Tally, Message> = {
  fetched: { en: 'fetched', zh: '抓取' },
  unchanged: { en: 'unchanged', zh: '未变化' },
  stored: { en: 'stored', zh: '入库' },
  revised: { en: 'revised', zh: '更新' },
  duplicate: { en: 'already stored', zh: '重复' },
  robots: { en: 'barred by robots.txt', zh: 'robots.txt 禁止' },
  scope: { en: 'out of scope', zh: '超出范围' },
  'too-large': { en: 'too large', zh: '过大' },
  'off-topic': { en: 'off topic', zh: '与主题无关' },
  unreadable: { en: 'unreadable', zh: '无法解析' },
  failed: { en: 'failed', zh: '抓取失败' },
  erased: { en: 'erased before', zh: '已被清除' },
};
