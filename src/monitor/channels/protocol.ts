import type { ChannelSettings, Fault, Parcel } from '../../domain/channel.ts';
import type { Letter } from './letter.ts';

export interface Sending {
  channel: ChannelSettings;
  parcel: Parcel;
  letter: Letter;
  now: number;
}

export interface Post {
  url: string;
  /** JSON. */
  body: string;
  headers?: Record<string, string>;
}

export interface Answer {
  status: number;
  text: string;
  /** Empty unless the text is a JSON object. */
  json: Record<string, unknown>;
}

/** What a service holds against a message. Without a cause, the HTTP status decides. */
export interface Refusal {
  cause?: Fault['cause'];
  code?: number;
  /** The service's own words, which may repeat a secret. */
  said?: unknown;
  waitMs?: number;
}

/** How to talk to one service that takes a JSON POST. */
export interface Protocol {
  write(sending: Sending): Post;
  /** Nothing if the message was taken. */
  judge(answer: Answer): Refusal | undefined;
}

export const isSuccess = (status: number): boolean => status >= 200 && status < 300;

export const withinBytes =
  (most: number) =>
  (text: string): boolean =>
    Buffer.byteLength(text) <= most;

/** For services that report failure inside HTTP 200. A code that is not known may pass, so it is tried again soon. */
export function judgeCode(
  status: number,
  code: unknown,
  said: unknown,
  known: Record<number, Refusal>,
): Refusal | undefined {
  if (typeof code !== 'number') return {};
  if (code === 0) return isSuccess(status) ? undefined : {};
  return { code, said, ...(known[code] ?? { cause: 'outage' }) };
}

export function causing(cause: Fault['cause'], codes: number[], waitMs?: number): Record<number, Refusal> {
  return Object.fromEntries(codes.map((code) => [code, { cause, waitMs }]));
}
