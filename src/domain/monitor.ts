import type { AlertRules, Severity } from './alert.ts';
import type { Sentiment } from './document.ts';
import type { Message } from './problem.ts';
import type { KeywordKind } from './service.ts';
import type { TopicModel } from './topic.ts';

export const MAX_RIVALS = 10;

/** Someone whom a monitor looks for: its own subject, or a rival. */
export interface Party {
  /** `OWN`, or a rival's number within its monitor. */
  id: number;
  name: string;
  query: string;
  /** Longer texts inside which an occurrence of a term does not count. */
  masks: string[];
}

export const OWN = 0;

/** Times are `HH:MM`, in the zone of `--timezone`. */
export interface QuietHours {
  from: string;
  to: string;
}

export const DIGEST_PERIODS = ['hour', 'day', 'week'] as const;

export interface Digest {
  every: (typeof DIGEST_PERIODS)[number];
  /** For a day or a week; by default 09:00. */
  at?: string;
  /** For a week, from Sunday as 0; by default Monday. */
  weekday?: number;
}

/** How a monitor's alerts leave the inbox. */
export interface DeliverySettings {
  /** Lesser alerts stay in the inbox. */
  minSeverity: Severity;
  /** Alerts wait for their end, and then go as one message. */
  quietHours?: QuietHours;
  /** Alerts are gathered into one message a period, unless the monitor is in crisis. */
  digest?: Digest;
  /** Whether critical alerts wait for those two as well. */
  holdCritical?: boolean;
}

export const DEFAULT_DELIVERY: DeliverySettings = { minSeverity: 'info' };

/** All that a user sets. */
export interface MonitorSettings {
  name: string;
  query: string;
  masks: string[];
  /** Only documents of these sources, and of those it started. Empty takes all. */
  sourceIds: number[];
  /** Only documents that are on this topic. */
  topic?: number | null;
  rivals: Party[];
  /** Polls its sources every minute, and sums up every hour. */
  crisis: boolean;
  /** It goes on matching, and raises no alert. */
  muted: boolean;
  /** Whether a relevance filter that has passed is used. */
  filtering: boolean;
  /** The kinds of source to start from its keywords. */
  discover: KeywordKind[];
  rules: AlertRules;
  channelIds: number[];
  delivery: DeliverySettings;
}

/** What is left out stays as it is, down to one setting of one rule. A rival without an id is new. */
export type MonitorChanges = Partial<Omit<MonitorSettings, 'rivals' | 'rules'>> & {
  rivals?: (Pick<Party, 'name' | 'query'> & Partial<Party>)[];
  rules?: { [Rule in keyof AlertRules]?: Partial<AlertRules[Rule]> };
};

export type NewMonitor = MonitorChanges & Pick<MonitorSettings, 'name' | 'query'>;

/** Stories of each kind, relevant and not, that must be marked to test a filter. With fewer, a poor one passes by luck. */
export const MIN_MARKS = 10;

/** How a relevance filter did on marked documents that it was not trained on. Too few marks give no figures. */
export interface FilterReport {
  passed: boolean;
  /** Of what it kept, the share that is relevant; and of the relevant, the share that it kept. */
  precision?: number;
  recall?: number;
  /** The precision of the query alone. */
  baseline?: number;
  relevant: number;
  irrelevant: number;
  verdict: Message;
  trainedAt: number;
}

export interface Monitor extends MonitorSettings {
  id: number;
  createdAt: number;
  /** Rises with each change to what it matches. */
  revision: number;
  /** The job that is filling it from history. */
  fillJob?: number;
  /** The sources that it started from its keywords. */
  ownSourceIds: number[];
  /** Whether its Atom feed has a token. */
  feed: boolean;
  /** The latest training. The filter is on if that passed, and `filtering` is set. */
  filter?: FilterReport;
}

export function partiesOf({
  name,
  query,
  masks,
  rivals,
}: Pick<MonitorSettings, 'name' | 'query' | 'masks' | 'rivals'>): Party[] {
  return [{ id: OWN, name, query, masks }, ...rivals];
}

/** What the matcher needs of a monitor. */
export interface Watch {
  id: number;
  revision: number;
  parties: Party[];
  /** Empty takes all. */
  sourceIds: number[];
  topic?: TopicModel;
  /** The model file of its relevance filter, if that is on. */
  filter?: Uint8Array;
}

/** The name under which the store counts changes to watches. */
export const WATCHES_STATE = 'monitors';

/** One party, found in one document. */
export interface Match {
  monitorId: number;
  party: number;
  /** Of the monitor, when it was found. */
  revision: number;
  /** Named in the title or the lead, or repeatedly. */
  prominent: boolean;
  /** Toward the party. */
  sentiment: Sentiment;
  /** For a negative tone, where in the text the weightiest sentence begins. */
  evidenceAt?: number;
  /** The relevance filter's score, if it is on. Below 0 it hides the match. */
  score?: number;
}

/** What analysts have said of one document, for one monitor. */
export interface Annotation {
  /** Trains the filter, and overrules it. */
  relevant?: boolean;
  pinned: boolean;
  /** Left out of the monitor's lists, figures, alerts and reports, without teaching the filter. */
  excluded: boolean;
  /** Overrules the tone toward the monitor's subject. */
  sentiment?: Sentiment;
  note?: string;
  by: string;
  at: number;
}

/** Null takes back what was said. */
export interface AnnotationChanges {
  relevant?: boolean | null;
  pinned?: boolean;
  excluded?: boolean;
  sentiment?: Sentiment | null;
  note?: string | null;
}

/** `filtered` is by the relevance filter or a mark, and `excluded` by an analyst. */
export const VISIBILITIES = ['shown', 'filtered', 'excluded'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** How a document stands with one monitor. */
export interface Standing {
  monitorId: number;
  monitorName: string;
  documentId: number;
  visibility: Visibility;
  prominent: boolean;
  sentiment: Sentiment;
  annotation?: Annotation;
}

/** Which of a monitor's matches a selection takes. */
export const MATCH_VIEWS = ['shown', 'filtered', 'excluded', 'pinned', 'annotated', 'all'] as const;
export type MatchView = (typeof MATCH_VIEWS)[number];
