import { expect, onTestFinished, test } from 'vitest';
import { onOneStore } from '../../../test/support/api.ts';
import { type PostKind, SECRET, startChannels } from '../../../test/support/channels.ts';
import type { SitePage } from '../../../test/support/site.ts';
import type { NewChannel, Parcel } from '../../domain/channel.ts';
import { DEFAULTS } from '../../domain/settings.ts';
import { send } from '../../monitor/channels/deliver.ts';
import { createClient } from '../../net/client.ts';
import { blank, changeChannel } from '../../store/channels/settings.ts';

const startApi = onOneStore();

async function setUp(smtp?: Parameters<typeof startChannels>[0], allowNetwork = ['127.0.0.1']) {
  const [api, standIns] = await Promise.all([startApi(), startChannels(smtp)]);
  const settings = { ...DEFAULTS, data: '', allowNetwork, timezone: 'UTC' };
  const client = createClient(settings);
  onTestFinished(async () => void (await Promise.all([standIns.close(), client.close()])));
  const attachments = [{ name: '周报.html', type: 'text/html', bytes: Buffer.from('<p>报告</p>') }];
  const notice = { title: { en: 'Report\r\nBcc: x@example.com', zh: '周报' }, lines: [], attachments };
  const counts = { info: 0, warning: 0, critical: 0 };
  const parcel: Parcel = { key: 'k', deliveryIds: [1], alerts: [], counts, since: 0, bare: false, notice };
  const sendTo = (channel: NewChannel) =>
    send({ store: api.store, settings, client }, changeChannel(blank(channel.kind), channel), parcel);
  return { ...standIns, store: api.store, admin: await api.as('admin'), sendTo };
}

test('each kind is added and tested, and no reply holds a secret', async () => {
  const { admin, channels, accepted, mails } = await setUp();
  for (const body of Object.values(channels)) {
    const { id } = await admin.call('POST /channels', { body });
    const renamed = await admin.call('PATCH /channels/{id}', { params: { id }, body: { name: 'Team' } });
    expect(JSON.stringify(renamed)).not.toContain(SECRET);
    expect(await admin.call('POST /channels/{id}/test', { params: { id } })).toEqual({ sent: true });
  }
  expect([accepted.length, mails.length]).toEqual([6, 1]);
  const { items } = await admin.call('GET /channels');
  expect(items.map(({ health }) => health.state)).toEqual(Array(7).fill('working'));
  expect(JSON.stringify(items)).not.toContain(SECRET);
});

test('a kept secret never follows a channel to another server', async () => {
  const { admin, channels } = await setUp();
  const moves = [
    [channels.telegram, { url: 'http://127.0.0.2/' }],
    [channels.webhook, { url: 'http://127.0.0.2/' }],
    [channels.email, { mail: { host: '127.0.0.2' } }],
    [{ ...channels.email, mail: { ...channels.email.mail, security: 'tls' } }, { mail: { security: 'none' } }],
  ] as const;
  for (const [channel, body] of moves) {
    const params = { id: (await admin.call('POST /channels', { body: channel })).id };
    expect(await admin.refusal('PATCH /channels/{id}', { params, body })).toMatchObject({
      details: { field: 'secret' },
    });
    await admin.call('PATCH /channels/{id}', { params, body: { ...body, secret: channel.secret } });
  }
});

test('a test that fails shows in the health, and delays no alert', async () => {
  const { admin, store, channels, replies } = await setUp();
  replies.wecom = '{"errcode":93000}';
  const { id } = await admin.call('POST /channels', { body: channels.wecom });
  expect(await admin.call('POST /channels/{id}/test', { params: { id } })).toMatchObject({ sent: false });
  await store.deliveries.post([id], { title: { en: 'Report', zh: '周报' }, lines: [] });
  const { items } = await admin.call('GET /deliveries', { query: { channel: id } });
  expect(items).toMatchObject([{ state: 'failing', nextAt: items[0]?.queuedAt }]);
});

test('recipients are read as people paste them', async () => {
  const { admin, channels } = await setUp();
  const withRecipients = (...to: string[]) => ({ body: { ...channels.email, mail: { ...channels.email.mail, to } } });
  const { mail } = await admin.call(
    'POST /channels',
    withRecipients('"Li, Na" <a@example.com>；b@example.com c@example.com,'),
  );
  expect(mail?.to).toEqual(['a@example.com', 'b@example.com', 'c@example.com']);
  expect(await admin.refusal('POST /channels', withRecipients('nobody'))).toMatchObject({
    details: { field: 'mail.to' },
  });
});

test('each refusal gets its cause and its wait, and gives no secret away', async () => {
  const { channels, replies, site, sendTo } = await setUp();
  const cases: [PostKind, SitePage, string, number?][] = [
    ['dingtalk', `{"errcode":300001,"errmsg":"token ${SECRET} is not exist"}`, 'setup'],
    ['dingtalk', '{"errcode":410100}', 'outage', 600_000],
    ['dingtalk', '{"errcode":430102}', 'content'],
    ['dingtalk', '<html>Sign in to this network</html>', 'outage'],
    ['wecom', '{"errcode":45009}', 'outage', 60_000],
    ['wecom', '{"errcode":93000}', 'setup'],
    ['feishu', '{"code":19021}', 'setup'],
    ['feishu', { status: 400, body: '{"code":9499}' }, 'content'],
    ['slack', { status: 429, headers: { 'retry-after': '30' } }, 'outage', 30_000],
    ['slack', { status: 404, body: 'no_service' }, 'setup'],
    ['telegram', { status: 429, body: '{"ok":false,"parameters":{"retry_after":7}}' }, 'outage', 7000],
    ['telegram', { status: 400, body: '{"ok":false,"description":"chat not found"}' }, 'setup'],
    ['webhook', { status: 307, headers: { location: '/slack/elsewhere' } }, 'setup'],
    ['webhook', { status: 410 }, 'gone'],
    ['webhook', { status: 502, body: SECRET }, 'outage'],
  ];
  for (const [kind, reply, cause, waitMs = 0] of cases) {
    replies[kind] = reply;
    const outcome = await sendTo(channels[kind]);
    expect(outcome, JSON.stringify(reply)).toMatchObject({ sent: false, cause, waitMs });
    expect(JSON.stringify(outcome)).not.toContain(SECRET);
  }
  expect(site.requests).toHaveLength(cases.length);
});

test('mail carries its files, gains no header, and names a recipient who was refused', async () => {
  const { channels, mails, sendTo } = await setUp({
    disabledCommands: [],
    onRcptTo: ({ address }, _session, done) => done(address.startsWith('left') ? new Error('No such user') : null),
  });
  const { email } = channels;
  const outcome = await sendTo({ ...email, mail: { ...email.mail, to: ['pr@example.com', 'left@example.com'] } });
  expect(outcome).toMatchObject({ sent: true, remark: { en: expect.stringContaining('left@example.com') } });
  expect(mails).toMatchObject([{ to: ['pr@example.com'], attachments: [{ filename: '周报.html' }] }]);
  expect(mails[0]?.bcc).toBeUndefined();

  const refused = await sendTo({ ...email, secret: 'hunter2' });
  expect(refused).toMatchObject({ cause: 'setup' });
  expect(JSON.stringify(refused)).not.toContain('hunter2');
  // The server's certificate is its own, so the password stays here.
  expect(await sendTo({ ...email, mail: { ...email.mail, security: 'starttls' } })).toMatchObject({
    message: { en: expect.stringContaining('certificate') },
  });
});

test('neither mail nor a post reaches a private address that was not allowed', async () => {
  const { channels, mails, site, sendTo } = await setUp({}, []);
  const named = { ...channels.email, mail: { ...channels.email.mail, host: 'localhost' } };
  for (const channel of [channels.email, named, channels.slack])
    expect(await sendTo(channel)).toMatchObject({ message: { en: expect.stringContaining('--allow-network') } });
  expect([...mails, ...site.requests]).toEqual([]);
});
