import { createHmac } from 'node:crypto';
import type { Alert } from '../../../domain/alert.ts';
import { endpointOf } from '../../../domain/channel.ts';
import { fit } from '../fit.ts';
import { plainText } from '../inert.ts';
import { isSuccess, type Protocol, type Sending, withinBytes } from '../protocol.ts';

const MAX_TEXT_BYTES = 4096;

/** A firewall in front of the receiver may take a page's text for an attack, and answer 403. */
const CONTENT_STATUSES = [400, 403, 413, 422];

/** As in the Standard Webhooks specification. */
export function signWebhook(secret: string, id: string, timestamp: number, body: string): string {
  const key = Buffer.from(secret.replace(/^whsec_/, ''), 'base64');
  return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`;
}

/** What analysts have written stays in the app. */
function exported({ notes, assignee, acknowledged, ...alert }: Alert, bare: boolean): object {
  const { document, sources, reason, ...facts } = alert;
  return bare ? facts : alert;
}

function payloadOf({ parcel: { alerts, notice, since, bare }, letter }: Sending): object {
  const text = fit(letter, (fitted) => plainText(fitted), withinBytes(MAX_TEXT_BYTES));
  return {
    type: notice ? 'notice' : 'alerts',
    timestamp: new Date(since).toISOString(),
    data: { title: letter.title, text, url: letter.link?.url, alerts: alerts.map((alert) => exported(alert, bare)) },
  };
}

export const webhook: Protocol = {
  write(sending) {
    const { channel, parcel, now } = sending;
    const [id, timestamp, body] = [`msg_${parcel.key}`, Math.floor(now / 1000), JSON.stringify(payloadOf(sending))];
    const headers = {
      'webhook-id': id,
      'webhook-timestamp': String(timestamp),
      'webhook-signature': signWebhook(channel.secret ?? '', id, timestamp, body),
    };
    return { url: endpointOf(channel).href, body, headers };
  },
  // The body of the answer could be anything, so it is never quoted.
  judge({ status }) {
    if (isSuccess(status)) return undefined;
    if (status === 410) return { cause: 'gone' };
    // A receiver that is being deployed answers 404 for a while.
    if (status === 404) return { cause: 'outage' };
    return CONTENT_STATUSES.includes(status) ? { cause: 'content' } : {};
  },
};
