import { createHmac } from 'node:crypto';
import { endpointOf } from '../../../domain/channel.ts';
import { MINUTE_MS } from '../../../text/zone.ts';
import { fit } from '../fit.ts';
import { defused, markdown } from '../inert.ts';
import type { Letter } from '../letter.ts';
import { causing, judgeCode, type Protocol, withinBytes } from '../protocol.ts';

const MAX_BYTES = 20_000;

const CODES = {
  ...causing('outage', [410100, 130101], 10 * MINUTE_MS),
  ...causing('setup', [300001, 310000, 400013, 400101, 400102]),
  ...causing('content', [430101, 430102, 430103, 430104, 460101]),
};

/** Its Markdown breaks a line only after two spaces. Without `at`, it mentions nobody. */
const bodyOf = (letter: Letter): string =>
  JSON.stringify({ msgtype: 'markdown', markdown: { title: defused(letter.title), text: markdown(letter, '  \n') } });

export const dingtalk: Protocol = {
  write({ channel, letter, now }) {
    const url = endpointOf(channel);
    const { secret } = channel;
    if (secret) {
      url.searchParams.set('timestamp', String(now));
      url.searchParams.set('sign', createHmac('sha256', secret).update(`${now}\n${secret}`).digest('base64'));
    }
    return { url: url.href, body: fit(letter, bodyOf, withinBytes(MAX_BYTES)) };
  },
  judge: ({ status, json }) => judgeCode(status, json.errcode, json.errmsg, CODES),
};
