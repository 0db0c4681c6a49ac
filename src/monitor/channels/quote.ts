import type { ChannelSettings } from '../../domain/channel.ts';
import { oneLine } from './fit.ts';

const MAX_QUOTED = 200;

/** A shorter part of an address, such as `send` or `robot`, is no key. */
const MIN_KEY = 6;

const base64 = (text: string): string => Buffer.from(text).toString('base64');

function secretsOf({ url, secret, mail }: ChannelSettings): string[] {
  const address = URL.parse(url ?? '');
  const parts = address ? [...address.pathname.split('/'), ...address.search.split(/[?&=]/)] : [];
  const keys = [...parts.filter((part) => part.length >= MIN_KEY), ...(address?.searchParams.values() ?? [])];
  // SMTP sends a password in base64, alone or after its user.
  const forms = secret
    ? [secret, encodeURIComponent(secret), base64(secret), base64(`\0${mail?.user}\0${secret}`)]
    : [];
  return [url, address?.password, ...keys, ...forms].flatMap((text) => text || []).sort((a, b) => b.length - a.length);
}

/** What a service has said, fit to be stored and shown. Some repeat the request, and with it its secrets. */
export function quote(said: string, channel: ChannelSettings): string {
  const hidden = secretsOf(channel).reduce((text, secret) => text.replaceAll(secret, '…'), said);
  return oneLine(hidden, MAX_QUOTED);
}
