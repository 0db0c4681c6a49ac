import { randomUUID } from 'node:crypto';
import { sleep } from '../../domain/async.ts';
import type { ChannelSettings, Notice, Outcome, Parcel } from '../../domain/channel.ts';
import { asIs, messageOf, Problem } from '../../domain/problem.ts';
import type { Settings } from '../../domain/settings.ts';
import type { HttpClient } from '../../net/client.ts';
import { createGuard } from '../../net/guard.ts';
import type { Store } from '../../store/index.ts';
import { knownAppUrl } from '../report/app-url.ts';
import { compose } from './letter.ts';
import { sendPost } from './post.ts';
import { quote } from './quote.ts';

/** A test waits this long for its turn. */
const PATIENCE_MS = 3000;

const TEST: Notice = {
  title: { en: 'Test message', zh: '测试消息' },
  lines: [{ en: 'This channel works. Alerts will arrive here.', zh: '该渠道工作正常，预警将发送到这里。' }],
};

export interface Sender {
  store: Store;
  settings: Settings;
  client: HttpClient;
}

/** Tries once. Whatever goes wrong is an outcome, with no secret in it. */
export async function send(sender: Sender, channel: ChannelSettings, parcel: Parcel): Promise<Outcome> {
  const { timezone, allowNetwork } = sender.settings;
  const reader = {
    language: channel.language,
    zone: timezone,
    appUrl: await knownAppUrl(sender.store, sender.settings),
  };
  try {
    const sending = { channel, parcel, letter: compose(parcel, reader), now: Date.now() };
    if (!channel.mail) return await sendPost(sender.client, sending);
    const { sendEmail } = await import('./kinds/email.ts');
    return await sendEmail(createGuard(allowNetwork), sending, channel.mail);
  } catch (error) {
    // Even a name that is not found, or a bad certificate, is what a laptop sees until it is back on line.
    if (error instanceof Problem) return { sent: false, cause: 'outage', message: error.data.message };
    const said = quote(messageOf(error).en, channel);
    return { sent: false, cause: 'content', message: asIs(said) };
  }
}

async function turnForTest(store: Store, id: number): Promise<ChannelSettings> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const now = Date.now();
    const { settings, turn } = await store.channels.beginTest(id, now);
    if (turn === now) return settings;
    const seconds = Math.ceil((turn - now) / 1000);
    if (turn > deadline)
      throw new Problem('rate-limited', {
        en: `This channel has had as many messages as it allows: try again in ${seconds} s.`,
        zh: `该渠道的消息已达频率上限，请 ${seconds} 秒后再试。`,
      });
    await sleep(turn - now);
  }
}

/** Sends a test message at once, past the queue. */
export async function testChannel(sender: Sender, id: number): Promise<Outcome> {
  const outcome = await send(sender, await turnForTest(sender.store, id), {
    key: randomUUID().replaceAll('-', ''),
    deliveryIds: [],
    alerts: [],
    counts: { info: 0, warning: 0, critical: 0 },
    since: Date.now(),
    notice: TEST,
    bare: false,
  });
  await sender.store.channels.endTest(id, outcome);
  return outcome;
}
