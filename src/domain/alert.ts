import type { Sentiment } from './document.ts';
import type { Message } from './problem.ts';
import type { Highlighted } from './selection.ts';

/** From least to greatest. */
export const SEVERITIES = ['info', 'warning', 'critical'] as const;
export type Severity = (typeof SEVERITIES)[number];

export function isAtLeast(severity: Severity, least: Severity): boolean {
  return SEVERITIES.indexOf(severity) >= SEVERITIES.indexOf(least);
}

/** An escalation is one step more severe than its rule. */
export function escalated(severity: Severity, level: number): Severity {
  return SEVERITIES[SEVERITIES.indexOf(severity) + Number(level > 1)] ?? severity;
}

export const RULES = ['match', 'negative', 'hot', 'focus', 'burst', 'source'] as const;
export type RuleName = (typeof RULES)[number];

/** A `summary` is the hourly one of a monitor in crisis. */
export const ALERT_KINDS = [...RULES, 'summary'] as const;
export type AlertKind = (typeof ALERT_KINDS)[number];

export interface Rule {
  on: boolean;
  severity: Severity;
}

export type MentionKind = 'match' | 'negative';

export interface MentionRule extends Rule {
  /** Whether a passing mention is ignored. */
  prominentOnly: boolean;
}

export type AlertRules = Record<MentionKind, MentionRule> & Record<'hot' | 'focus' | 'burst' | 'source', Rule>;

export const DEFAULT_RULES: AlertRules = {
  match: { on: true, severity: 'info', prominentOnly: true },
  negative: { on: true, severity: 'warning', prominentOnly: true },
  hot: { on: true, severity: 'warning' },
  focus: { on: true, severity: 'warning' },
  burst: { on: true, severity: 'warning' },
  source: { on: true, severity: 'info' },
};

export const ALERT_NAMES: Record<AlertKind, Message> = {
  match: { en: 'New story', zh: '新话题' },
  negative: { en: 'Negative story', zh: '负面话题' },
  hot: { en: 'Hot story', zh: '热点话题' },
  focus: { en: 'Focus story', zh: '焦点话题' },
  burst: { en: 'Burst', zh: '声量突增' },
  source: { en: 'Failing source', zh: '来源异常' },
  summary: { en: 'Hourly summary', zh: '每小时简报' },
};

export const SEVERITY_NAMES: Record<Severity, Message> = {
  info: { en: 'Info', zh: '提示' },
  warning: { en: 'Warning', zh: '警告' },
  critical: { en: 'Critical', zh: '严重' },
};

/** A document as it was when it raised an alert. All of its text is the page's, and untrusted. */
export interface AlertDocument {
  id: number;
  title?: string;
  url?: string;
  site?: string;
  /** As the page gave it. */
  published?: string;
  /** Toward the monitor's subject. */
  sentiment: Sentiment;
  /** The passage that shows why. */
  excerpt: Highlighted;
}

/** Enough to read an alert without opening the app. */
export interface NewAlert {
  monitorId: number;
  kind: AlertKind;
  severity: Severity;
  /** 1, and one more with each escalation. */
  level: number;
  /** Why it fired. It may quote a site's or a source's name, so it is untrusted too. */
  reason: Message;
  story?: number;
  document?: AlertDocument;
  /** The monitor's matches in the story, or in the period of a burst or summary. */
  reach?: { documents: number; sites: number; negative: number };
  sources?: { id: number; name: string; error?: Message }[];
}

export interface Alert extends NewAlert {
  id: number;
  monitorName: string;
  raisedAt: number;
  acknowledged?: { by: string; at: number };
  assignee?: { id: number; name: string };
  notes: { id: number; by: string; at: number; text: string }[];
}

/** An empty list keeps all. */
export interface AlertFilter {
  monitor?: number[];
  kind?: AlertKind[];
  severity?: Severity[];
  story?: number;
  acknowledged?: boolean;
  assignee?: number;
  from?: number;
  to?: number;
}
