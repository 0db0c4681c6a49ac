import { isIP } from 'node:net';
import { domainToASCII } from 'node:url';
import {
  CHANNEL_FACTS,
  type ChannelChanges,
  type ChannelKind,
  type ChannelSettings,
  endpointOf,
  type MailSettings,
} from '../../domain/channel.ts';
import { type Message, Problem } from '../../domain/problem.ts';

const MAX_RECIPIENTS = 100;
const PORTS = { tls: 465, starttls: 587, none: 25 } as const;
const MAILBOX = /^[^\s\p{C}@<>()[\]\\",;:]+@[\p{L}\p{N}.-]+$/u;

const FIELDS = {
  url: { en: 'an address', zh: '地址' },
  secret: { en: 'a secret', zh: '密钥' },
  chatId: { en: 'a chat id', zh: '会话 ID' },
  mail: { en: 'mail settings', zh: '邮件设置' },
} satisfies Record<string, Message>;

/** No message quotes an address or a secret. */
function refuse(field: string, en: string, zh: string): never {
  throw new Problem('invalid', { en, zh }, { details: { field } });
}

const kept = (given: string | undefined, before: string | undefined): string | undefined =>
  (given ?? before)?.trim() || undefined;

/** Takes a list as people paste it: with any separator, and with names before the addresses. */
function mailboxes(field: string, entries: string[]): string[] {
  const found = entries
    .flatMap((entry) => entry.replace(/"[^"]*"/g, '').split(/[,;，；、\n]/))
    .flatMap((part) => /<([^<>]*)>/.exec(part)?.[1]?.trim() ?? part.split(/\s+/).filter(Boolean));
  const bad = found.find((address) => !MAILBOX.test(address));
  if (bad !== undefined) refuse(field, `"${bad}" is not an email address.`, `“${bad}”不是有效的邮箱地址。`);
  return [...new Set(found)];
}

function mailOf(before: MailSettings | undefined, changes: Partial<MailSettings> = {}): MailSettings {
  const typed = kept(changes.host, before?.host) ?? '';
  const host = isIP(typed) ? typed : /^[\p{L}\p{N}._-]+$/u.test(typed) && domainToASCII(typed);
  if (!host)
    refuse(
      'mail.host',
      "Give the mail server's name, such as smtp.example.com.",
      '请填写邮件服务器，如 smtp.example.com。',
    );
  const port = changes.port ?? before?.port ?? PORTS[changes.security ?? 'tls'];
  const usual = port === PORTS.tls || port === 994 ? 'tls' : 'starttls';
  const security = changes.security ?? (port === before?.port ? before.security : usual);
  const user = kept(changes.user, before?.user);
  const [from] = mailboxes('mail.from', [kept(changes.from, before?.from) ?? (user?.includes('@') ? user : '')]);
  if (!from) refuse('mail.from', "Give the sender's email address.", '请填写发件人邮箱。');
  const to = mailboxes('mail.to', changes.to ?? before?.to ?? []);
  if (!to.length || to.length > MAX_RECIPIENTS)
    refuse('mail.to', `Give 1 to ${MAX_RECIPIENTS} recipients.`, `请填写 1 至 ${MAX_RECIPIENTS} 个收件人。`);
  return { host, port, security, user, from, to };
}

function checkFields(settings: ChannelSettings): void {
  const { kind } = settings;
  const { title, url, secret } = CHANNEL_FACTS[kind];
  const only = (owner: ChannelKind): string => (kind === owner ? 'required' : 'none');
  const needs = { url, secret, chatId: only('telegram'), mail: only('email') };
  for (const field of Object.keys(FIELDS) as (keyof typeof FIELDS)[]) {
    const { en, zh } = FIELDS[field];
    if (needs[field] === 'required' && !settings[field])
      refuse(field, `A channel for ${title.en} needs ${en}.`, `${title.zh}渠道须填写${zh}。`);
    if (needs[field] === 'none' && settings[field])
      refuse(field, `A channel for ${title.en} does not take ${en}.`, `${title.zh}渠道无需${zh}。`);
  }
}

function checkForms({ kind, url, secret = '', mail }: ChannelSettings): void {
  if (url && !/^https?:$/.test(URL.parse(url)?.protocol ?? ''))
    refuse('url', 'The address must start with https:// or http://.', '地址应以 https:// 或 http:// 开头。');
  if (kind === 'telegram' && !/^\d+:[\w-]+$/.test(secret))
    refuse('secret', "A bot's token is a number, a colon and a key.", '机器人令牌应由数字、冒号和密钥组成。');
  if (kind === 'webhook' && !/^whsec_[A-Za-z0-9+/]{32,}={0,2}$/.test(secret))
    refuse(
      'secret',
      "A webhook's secret is whsec_ and then at least 24 random bytes in base64.",
      'Webhook 密钥应为 whsec_ 加上至少 24 个随机字节的 base64 编码。',
    );
  if (mail?.user && !secret) refuse('secret', 'Give the password of the mail user.', '请填写邮箱的密码或授权码。');
  if (mail && !mail.user && secret) refuse('mail.user', 'Give the user for this password.', '请填写该密码的用户名。');
}

/** Else whoever may edit a channel could read its secret, by pointing it at a server of their own. */
function checkKeptSecret(before: ChannelSettings, after: ChannelSettings): void {
  const [old, next] = [endpointOf(before), endpointOf(after)];
  const exposed = after.mail?.security === 'none' && before.mail?.security !== 'none';
  if (exposed || old.protocol !== next.protocol || old.host !== next.host)
    refuse('secret', 'The server has changed, so enter the secret again.', '服务器已更改，请重新填写密钥。');
}

export function blank(kind: ChannelKind): ChannelSettings {
  return { kind, name: '', language: 'en', enabled: true };
}

/** The settings after some changes. Throws a Problem that names the field at fault. */
export function changeChannel(before: ChannelSettings, changes: ChannelChanges): ChannelSettings {
  const { kind } = before;
  const language = changes.language ?? before.language;
  const after: ChannelSettings = {
    kind,
    name: kept(changes.name, before.name) ?? CHANNEL_FACTS[kind].title[language],
    language,
    enabled: changes.enabled ?? before.enabled,
    url: kept(changes.url, before.url),
    secret: kept(changes.secret, before.secret),
    chatId: kept(changes.chatId, before.chatId),
    mail: kind === 'email' ? mailOf(before.mail, changes.mail) : (changes.mail as MailSettings | undefined),
  };
  checkFields(after);
  checkForms(after);
  if (before.secret && changes.secret === undefined) checkKeptSecret(before, after);
  return after;
}
