import { ALERT_NAMES, type Alert, SEVERITIES, SEVERITY_NAMES, type Severity } from '../../domain/alert.ts';
import type { Notice, Parcel } from '../../domain/channel.ts';
import type { Language, Message } from '../../domain/problem.ts';
import { formatMinute, instantOf, type Zone } from '../../text/zone.ts';

export interface Link {
  /** Our own words, never a page's. */
  label: string;
  url: string;
}

export interface Item {
  heading?: string;
  lines: string[];
  link?: Link;
}

/** A message in one language, before it has any channel's markup. All of its text is untrusted. */
export interface Letter {
  title: string;
  severity: Severity;
  language: Language;
  intro?: string;
  items: Item[];
  /** How many items there are beside those. */
  omitted: number;
  link?: Link;
}

export interface Reader {
  language: Language;
  zone: Zone;
  /** The app's origin, if it is known. */
  appUrl?: string;
}

const WORDS = {
  // A DingTalk or Feishu robot may let through only what has a keyword, and every title has this one.
  brand: { en: 'Caifeng', zh: '采风' },
  colon: { en: ': ', zh: '：' },
  original: { en: 'Read the original', zh: '阅读原文' },
  app: { en: 'Open in Caifeng', zh: '在采风中查看' },
  escalated: { en: 'escalated', zh: '升级' },
  negative: { en: 'negative', zh: '负面' },
  neutral: { en: 'neutral', zh: '中性' },
  positive: { en: 'positive', zh: '正面' },
  bare: {
    en: 'This channel refused the full message. You can read it in Caifeng.',
    zh: '此渠道拒收了完整的消息，请在采风中查看。',
  },
} satisfies Record<string, Message>;

const dotted = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

function labelOf({ severity, kind, level, monitorName }: Alert, { language }: Reader): string {
  const step = level > 1 && WORDS.escalated[language];
  return dotted(SEVERITY_NAMES[severity][language], monitorName, ALERT_NAMES[kind][language], step);
}

function bylineOf({ document }: Alert, { language, zone }: Reader): string {
  if (!document) return '';
  const { site, published, sentiment } = document;
  const time = published?.includes('T') ? formatMinute(zone, instantOf(published)) : published;
  return dotted(site, time, WORDS[sentiment][language]);
}

/** A summary's reason gives these figures already. */
function reachOf({ reach, kind }: Alert, { language }: Reader): string {
  if (!reach || reach.documents < 2 || kind === 'summary') return '';
  const { documents, sites, negative } = reach;
  return {
    en: `${documents} documents on ${sites} ${sites === 1 ? 'site' : 'sites'}, ${negative} of them negative.`,
    zh: `共 ${documents} 篇，来自 ${sites} 个站点，其中负面 ${negative} 篇。`,
  }[language];
}

function itemOf(alert: Alert, reader: Reader, alone: boolean): Item {
  const { language } = reader;
  const { document, reason, sources = [] } = alert;
  const excerpt = document?.excerpt.text && `“${document.excerpt.text}”`;
  const link = document?.url ? { label: WORDS.original[language], url: document.url } : undefined;
  if (!alone) {
    const explains = !document || alert.level > 1 || !['match', 'negative'].includes(alert.kind);
    const lines = [dotted(labelOf(alert, reader), document?.site), explains && reason[language]];
    return { heading: document?.title ?? excerpt, lines: lines.flatMap((line) => line || []), link };
  }
  const failures = sources.map(({ name, error }) => dotted(name, error?.[language]));
  const lines = [bylineOf(alert, reader), excerpt, reason[language], reachOf(alert, reader), ...failures];
  return { heading: document?.title, lines: lines.flatMap((line) => line || []), link };
}

function framed({ language, appUrl }: Reader, title: string, path = '/'): Omit<Letter, 'items'> {
  const link = appUrl ? { label: WORDS.app[language], url: appUrl + path } : undefined;
  return { title: WORDS.brand[language] + WORDS.colon[language] + title, severity: 'info', language, omitted: 0, link };
}

function noticeLetter({ title, lines, path }: Notice, bare: boolean, reader: Reader): Letter {
  const said = (bare ? [WORDS.bare] : lines).map((line) => line[reader.language]);
  return { ...framed(reader, title[reader.language], path), items: said.length ? [{ lines: said }] : [] };
}

function summaryOf({ counts, since }: Parcel, { language, zone }: Reader): string {
  const parts = SEVERITIES.filter((severity) => counts[severity])
    .reverse()
    .map((severity) => `${SEVERITY_NAMES[severity][language]} ${counts[severity]}`);
  const time = formatMinute(zone, since);
  return dotted({ en: `Since ${time}`, zh: `自 ${time} 起` }[language], ...parts);
}

export function compose(parcel: Parcel, reader: Reader): Letter {
  const { notice, alerts, bare, deliveryIds } = parcel;
  if (notice) return noticeLetter(notice, bare, reader);
  const { language } = reader;
  const total = deliveryIds.length;
  const only = total === 1 ? alerts[0] : undefined;
  const monitors = new Set(alerts.map(({ monitorName }) => monitorName));
  const monitor = monitors.size === 1 && total === alerts.length && alerts[0]?.monitorName;
  const head = only
    ? framed(reader, labelOf(only, reader), `/alerts?alert=${only.id}`)
    : {
        ...framed(reader, dotted({ en: `${total} alerts`, zh: `${total} 条预警` }[language], monitor), '/alerts'),
        intro: summaryOf(parcel, reader),
      };
  const severity = alerts[0]?.severity ?? 'info';
  if (bare) return { ...head, severity, items: [{ lines: [WORDS.bare[language]] }] };
  const items = alerts.map((alert) => itemOf(alert, reader, alert === only));
  return { ...head, severity, items, omitted: total - items.length };
}
