import { endpointOf } from '../../../domain/channel.ts';
import { MINUTE_MS } from '../../../text/zone.ts';
import { fit } from '../fit.ts';
import { markdown } from '../inert.ts';
import { causing, judgeCode, type Protocol, withinBytes } from '../protocol.ts';

const MAX_CONTENT_BYTES = 4096;

const CODES = {
  ...causing('outage', [45009], MINUTE_MS),
  ...causing('setup', [93000]),
  ...causing('content', [40058]),
};

export const wecom: Protocol = {
  write({ channel, letter }) {
    const content = fit(letter, (fitted) => markdown(fitted, '\n'), withinBytes(MAX_CONTENT_BYTES));
    return { url: endpointOf(channel).href, body: JSON.stringify({ msgtype: 'markdown', markdown: { content } }) };
  },
  judge: ({ status, json }) => judgeCode(status, json.errcode, json.errmsg, CODES),
};
