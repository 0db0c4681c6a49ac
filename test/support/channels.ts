import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import type { NewChannel } from '../../src/domain/channel.ts';
import { type SitePage, startSite } from './site.ts';

/** Part of every secret below, and so of no reply or log. */
export const SECRET = 'T0pS3cretT0pS3cretT0pS3cretT0pS3';

const SUCCESS = {
  dingtalk: '{"errcode":0,"errmsg":"ok"}',
  wecom: '{"errcode":0,"errmsg":"ok"}',
  feishu: '{"code":0,"msg":"success"}',
  slack: 'ok',
  telegram: '{"ok":true}',
  webhook: '',
};

export type PostKind = keyof typeof SUCCESS;

async function startMailServer(options: SMTPServerOptions) {
  const mails: (Email & { to: string[]; at: number })[] = [];
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, done) =>
      password === SECRET ? done(null, { user: username }) : done(new Error(`${password} is wrong`)),
    async onData(stream, { envelope }, done) {
      const mail = await PostalMime.parse(await buffer(stream));
      mails.push(Object.assign(mail, { to: envelope.rcptTo.map(({ address }) => address), at: Date.now() }));
      done();
    },
    ...options,
  }).on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.server.address() as AddressInfo;
  return { mails, port, close: () => new Promise<void>((resolve) => server.close(resolve)) };
}

/** A stand-in for each service, and a real SMTP server, on loopback. An entry in `replies` overrules a success. */
export async function startChannels(smtp: SMTPServerOptions = {}) {
  const replies: Partial<Record<PostKind, SitePage>> = {};
  const accepted: { kind: PostKind; body: string; at: number }[] = [];
  const site = await startSite({
    '*': (request, response) => {
      const kind = request.path.split('/')[1] as PostKind;
      const reply = replies[kind];
      if (reply) return typeof reply === 'function' ? reply(request, response) : reply;
      accepted.push({ kind, body: request.body, at: request.at });
      return SUCCESS[kind];
    },
  });
  const { mails, port, close } = await startMailServer(smtp);
  const mail = { host: '127.0.0.1', port, security: 'none' as const, user: 'bot@example.com', to: ['pr@example.com'] };
  const channels = {
    email: { kind: 'email', secret: SECRET, mail },
    dingtalk: { kind: 'dingtalk', url: site.url(`/dingtalk/send?access_token=${SECRET}`), secret: `SEC${SECRET}` },
    wecom: { kind: 'wecom', url: site.url(`/wecom/send?key=${SECRET}`), language: 'zh' },
    feishu: { kind: 'feishu', url: site.url(`/feishu/${SECRET}`), secret: SECRET },
    slack: { kind: 'slack', url: site.url(`/slack/${SECRET}`) },
    telegram: { kind: 'telegram', url: site.url('/telegram'), secret: `1:${SECRET}`, chatId: '-100' },
    webhook: { kind: 'webhook', url: site.url(`/webhook/${SECRET}`), secret: `whsec_${SECRET}` },
  } satisfies Record<string, NewChannel>;
  return {
    channels,
    replies,
    accepted,
    mails,
    site,
    close: async () => void (await Promise.all([site.close(), close()])),
  };
}
