import { randomBytes } from 'node:crypto';
import { text } from 'node:stream/consumers';
import type { ChannelChanges, ChannelKind, MailSettings } from '../../domain/channel.ts';
import type { Settings } from '../../domain/settings.ts';
import { testChannel } from '../../monitor/channels/deliver.ts';
import { createClient } from '../../net/client.ts';
import type { Store } from '../../store/index.ts';
import { findChannel } from '../find.ts';
import { printJson, printRow } from '../rows.ts';
import { LANGUAGE, say, translate } from '../terminal.ts';

interface Options extends Pick<ChannelChanges, 'name' | 'language' | 'enabled' | 'url'> {
  secretStdin?: boolean;
  chat?: string;
  to?: string[];
  from?: string;
  smtpHost?: string;
  smtpPort?: number;
  smtpUser?: string;
  smtpSecurity?: MailSettings['security'];
}

async function changesOf(options: Options): Promise<ChannelChanges> {
  const { name, language, enabled, url, secretStdin, chat, to, from } = options;
  const lines = url === '-' || secretStdin ? (await text(process.stdin)).trim().split(/[\r\n]+/) : [];
  const { smtpHost: host, smtpPort: port, smtpUser: user, smtpSecurity: security } = options;
  const mail = { host, port, user, security, to, from };
  return {
    name,
    language,
    enabled,
    url: url === '-' ? lines.shift() : url,
    secret: secretStdin ? (lines.shift() ?? '') : undefined,
    chatId: chat,
    mail: Object.values(mail).some((value) => value !== undefined) ? mail : undefined,
  };
}

export async function add(store: Store, kind: ChannelKind, options: Options): Promise<void> {
  const { secret, language = LANGUAGE, ...changes } = await changesOf(options);
  const made = kind === 'webhook' && secret === undefined ? `whsec_${randomBytes(32).toString('base64')}` : undefined;
  const { id } = await store.channels.add({ ...changes, kind, language, secret: secret ?? made });
  printRow(id);
  if (made) say({ en: `Its signing secret, shown only now: ${made}`, zh: `签名密钥（仅显示这一次）：${made}` });
  say({
    en: `Try it with \`caifeng channel test ${id}\`, and use it with \`caifeng monitor edit NAME --channel ${id}\`.`,
    zh: `可用 \`caifeng channel test ${id}\` 测试，再用 \`caifeng monitor edit 名称 --channel ${id}\` 启用。`,
  });
}

export async function change(store: Store, which: string, options: Options): Promise<void> {
  await store.channels.update((await findChannel(store, which)).id, await changesOf(options));
}

export async function list(store: Store, json?: boolean): Promise<void> {
  for (const channel of await store.channels.list()) {
    const { id, kind, name, host, health } = channel;
    if (json) printJson(channel);
    else printRow(id, kind, name, host, health.state, health.waiting, health.error && translate(health.error));
  }
}

export async function test(store: Store, settings: Settings, which: string): Promise<void> {
  const { id, name } = await findChannel(store, which);
  const client = createClient(settings);
  const outcome = await testChannel({ store, settings, client }, id).finally(client.close);
  if (outcome.sent) say({ en: `Sent a test message to ${name}.`, zh: `已向“${name}”发送测试消息。` });
  else process.exitCode = 1;
  const trouble = outcome.sent ? outcome.remark : outcome.message;
  if (trouble) say(trouble);
}

export async function remove(store: Store, which: string): Promise<void> {
  const { id, name } = await findChannel(store, which);
  await store.channels.remove(id);
  say({ en: `Removed ${name}.`, zh: `已删除“${name}”。` });
}
