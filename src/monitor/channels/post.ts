import { type ChannelKind, endpointOf, type Fault, type Outcome } from '../../domain/channel.ts';
import type { Message } from '../../domain/problem.ts';
import type { HttpClient } from '../../net/client.ts';
import { retryAfterMs } from '../../net/retry-after.ts';
import { DAY_MS } from '../../text/zone.ts';
import { dingtalk } from './kinds/dingtalk.ts';
import { feishu } from './kinds/feishu.ts';
import { slack } from './kinds/slack.ts';
import { telegram } from './kinds/telegram.ts';
import { webhook } from './kinds/webhook.ts';
import { wecom } from './kinds/wecom.ts';
import { isSuccess, type Protocol, type Refusal, type Sending } from './protocol.ts';
import { quote } from './quote.ts';

type PostKind = Exclude<ChannelKind, 'email'>;

export const PROTOCOLS: Record<PostKind, Protocol> = { dingtalk, wecom, feishu, slack, telegram, webhook };

/** Standard Webhooks advises 15 to 30 s. */
const TIMEOUT_MS = 20_000;

const HEADERS = { 'content-type': 'application/json; charset=utf-8', 'accept-encoding': 'identity' };

const ADVICE: Record<Fault['cause'], Message> = {
  outage: { en: '', zh: '' },
  content: { en: '', zh: '' },
  setup: { en: " Check the channel's address and secret.", zh: '请检查该渠道的地址和密钥。' },
  gone: { en: ' It wants no more, so the channel has been switched off.', zh: '对方不再接收消息，该渠道已停用。' },
};

function jsonOf(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

/** A success that is not the service's own comes from something in between, such as a hotel's sign-in page. */
function causeOf(status: number): Fault['cause'] {
  if (status === 413) return 'content';
  return isSuccess(status) || status >= 500 || [408, 425, 429].includes(status) ? 'outage' : 'setup';
}

function explain({ channel }: Sending, status: number, { code, said }: Refusal, cause: Fault['cause']): Message {
  const { host } = endpointOf(channel);
  if (status >= 300 && status < 400)
    return {
      en: `${host} redirects elsewhere, and a message is never sent on: give the channel the final address.`,
      zh: `${host} 要求重定向，而消息不会被转发，请为该渠道填写最终地址。`,
    };
  if (isSuccess(status) && !code && !said)
    return {
      en: `${host} did not answer as this kind of channel does: check the address.`,
      zh: `${host} 的应答不符合此类渠道的格式，请检查地址。`,
    };
  const detail = [code ?? `HTTP ${status}`, typeof said === 'string' && quote(said, channel)]
    .filter(Boolean)
    .join(': ');
  const { en, zh } = ADVICE[cause];
  return { en: `${host} did not take the message (${detail}).${en}`, zh: `${host} 未接收消息（${detail}）。${zh}` };
}

export async function sendPost(client: HttpClient, sending: Sending): Promise<Outcome> {
  const protocol = PROTOCOLS[sending.channel.kind as PostKind];
  const { url, body, headers } = protocol.write(sending);
  const options = { method: 'POST', body, headers: { ...HEADERS, ...headers }, follow: false, timeoutMs: TIMEOUT_MS };
  const response = await client.request(url, options);
  const { status } = response;
  const text = new TextDecoder().decode(response.body);
  const refusal = protocol.judge({ status, text, json: jsonOf(text) });
  if (!refusal) return { sent: true };
  const cause = status === 429 ? 'outage' : (refusal.cause ?? causeOf(status));
  const waitMs = Math.ceil(Math.min(Math.max(refusal.waitMs ?? 0, retryAfterMs(response.headers) ?? 0), DAY_MS));
  return { sent: false, cause, waitMs, message: explain(sending, status, refusal, cause) };
}
