import { createHmac } from 'node:crypto';
import { endpointOf } from '../../../domain/channel.ts';
import { fit } from '../fit.ts';
import { unmentioned } from '../inert.ts';
import type { Item, Letter } from '../letter.ts';
import { causing, judgeCode, type Protocol, withinBytes } from '../protocol.ts';

const MAX_BYTES = 20_000;
const COLOURS = { info: 'blue', warning: 'orange', critical: 'red' } as const;

const CODES = {
  ...causing('outage', [11232], 10_000),
  ...causing('setup', [19001, 19021, 19022, 19024]),
  ...causing('content', [9499]),
};

/** `<at>` is live even in some of its plain texts. */
const plain = (text: string): object => ({ tag: 'plain_text', content: unmentioned(text).replaceAll('<', '＜') });

function elementsOf({ heading, lines, link }: Item): object[] {
  const text = [heading, ...lines].filter(Boolean).join('\n');
  const button = link && { tag: 'button', type: 'default', text: plain(link.label), url: link.url };
  return [
    ...(text ? [{ tag: 'div', text: plain(text) }] : []),
    ...(button ? [{ tag: 'action', actions: [button] }] : []),
  ];
}

function cardOf({ title, severity, items, link }: Letter): object {
  const parts = items.flatMap((item, index) => [...(index ? [{ tag: 'hr' }] : []), ...elementsOf(item)]);
  return {
    header: { title: plain(title), template: COLOURS[severity] },
    elements: [...parts, ...elementsOf({ lines: [], link })],
  };
}

/** The secret is part of the key, and the message that is signed is empty. */
function signature(secret: string, now: number): object {
  const timestamp = String(Math.floor(now / 1000));
  return { timestamp, sign: createHmac('sha256', `${timestamp}\n${secret}`).digest('base64') };
}

export const feishu: Protocol = {
  write({ channel, letter, now }) {
    const signed = channel.secret ? signature(channel.secret, now) : {};
    const bodyOf = (fitted: Letter): string =>
      JSON.stringify({ ...signed, msg_type: 'interactive', card: cardOf(fitted) });
    return { url: endpointOf(channel).href, body: fit(letter, bodyOf, withinBytes(MAX_BYTES)) };
  },
  judge: ({ status, json }) => judgeCode(status, json.code, json.msg, CODES),
};
