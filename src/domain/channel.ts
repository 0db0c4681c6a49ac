import type { Alert, Severity } from './alert.ts';
import type { Language, Message } from './problem.ts';

export const CHANNEL_KINDS = ['email', 'dingtalk', 'wecom', 'feishu', 'slack', 'telegram', 'webhook'] as const;
export type ChannelKind = (typeof CHANNEL_KINDS)[number];

export type Need = 'none' | 'optional' | 'required';

/** What a form for one kind of channel asks for. */
export interface ChannelFacts {
  title: Message;
  url: Need;
  secret: Need;
}

export const CHANNEL_FACTS: Record<ChannelKind, ChannelFacts> = {
  email: { title: { en: 'Email', zh: '邮件' }, url: 'none', secret: 'optional' },
  dingtalk: { title: { en: 'DingTalk', zh: '钉钉' }, url: 'required', secret: 'optional' },
  wecom: { title: { en: 'WeCom', zh: '企业微信' }, url: 'required', secret: 'none' },
  feishu: { title: { en: 'Feishu', zh: '飞书' }, url: 'required', secret: 'optional' },
  slack: { title: { en: 'Slack', zh: 'Slack' }, url: 'required', secret: 'none' },
  telegram: { title: { en: 'Telegram', zh: 'Telegram' }, url: 'optional', secret: 'required' },
  webhook: { title: { en: 'Webhook', zh: 'Webhook' }, url: 'required', secret: 'required' },
};

export const MAIL_SECURITIES = ['tls', 'starttls', 'none'] as const;

export interface MailSettings {
  host: string;
  port: number;
  security: (typeof MAIL_SECURITIES)[number];
  user?: string;
  from: string;
  to: string[];
}

/** A channel with its secrets. It is for sending, and never shown. */
export interface ChannelSettings {
  kind: ChannelKind;
  name: string;
  language: Language;
  enabled: boolean;
  /** A webhook's address, which is a secret too; or a server that stands in for Telegram's. */
  url?: string;
  /** A signing secret, a bot's token or a mail password. */
  secret?: string;
  chatId?: string;
  mail?: MailSettings;
}

/** What is left out stays as it is. An empty text removes what is optional. */
export type ChannelChanges = Partial<Omit<ChannelSettings, 'kind' | 'mail'>> & { mail?: Partial<MailSettings> };

export type NewChannel = ChannelChanges & Pick<ChannelSettings, 'kind'>;

export const CHANNEL_STATES = ['untried', 'working', 'failing', 'off'] as const;

export interface ChannelHealth {
  state: (typeof CHANNEL_STATES)[number];
  /** Alerts and notices that have yet to go. */
  waiting: number;
  sentAt?: number;
  failingSince?: number;
  error?: Message;
  /** When the next message goes, or is tried again. */
  nextAt?: number;
}

/** A channel as users see it. */
export interface Channel extends Omit<ChannelSettings, 'url' | 'secret'> {
  id: number;
  /** Where its messages go. */
  host: string;
  hasSecret: boolean;
  health: ChannelHealth;
}

export interface Attachment {
  name: string;
  /** A media type. */
  type: string;
  bytes: Uint8Array;
}

/** A message that is no alert, such as a report. Its text may be anything: it stays text. */
export interface Notice {
  title: Message;
  lines: Message[];
  /** The place in the app that it links to, such as `/reports/3`. */
  path?: string;
  /** Only email carries them. */
  attachments?: Attachment[];
}

/** `waiting` is for its turn, a digest or the end of quiet hours. */
export const DELIVERY_STATES = ['waiting', 'failing', 'sent'] as const;
export type DeliveryState = (typeof DELIVERY_STATES)[number];

/** One alert or notice, on its way to one channel. */
export interface Delivery {
  id: number;
  channelId: number;
  channelName: string;
  channelKind: ChannelKind;
  alertId?: number;
  /** Of a notice. */
  title?: Message;
  state: DeliveryState;
  attempts: number;
  queuedAt: number;
  nextAt?: number;
  sentAt?: number;
  /** Why it is failing; or, once sent, what part of it was refused. */
  error?: Message;
}

export interface DeliveryFilter {
  channel?: number;
  alert?: number[];
  state?: DeliveryState[];
}

/** What goes out as one message. */
export interface Parcel {
  /** The same each time that the same deliveries are tried. */
  key: string;
  deliveryIds: number[];
  /** The gravest, and among them the newest, first. Of very many, only the first are here. */
  alerts: Alert[];
  /** Of all of its alerts. */
  counts: Record<Severity, number>;
  since: number;
  notice?: Notice;
  /** The channel has refused its content, so it goes without page text or files. */
  bare: boolean;
}

/**
 * Why a message did not go. `outage` may pass by itself, `setup` needs a person, `content` is the fault of this one
 * message, and `gone` asks us to stop.
 */
export interface Fault {
  cause: 'outage' | 'setup' | 'content' | 'gone';
  message: Message;
  /** How long the service asks us to wait. */
  waitMs?: number;
}

/** A message that went may have been refused in part, as by one of its recipients. */
export type Outcome = { sent: true; remark?: Message } | ({ sent: false } & Fault);

/** The name under which `start` stores the app's address, for the links of processes that have no `--public-url`. */
export const APP_URL_STATE = 'app-url';

const TELEGRAM_SERVER = 'https://api.telegram.org';

/** The address that a channel's messages are handed to. */
export function endpointOf({ url, mail }: ChannelSettings): URL {
  if (!mail) return new URL(url ?? TELEGRAM_SERVER);
  return new URL(`smtp://${mail.host.includes(':') ? `[${mail.host}]` : mail.host}:${mail.port}`);
}
