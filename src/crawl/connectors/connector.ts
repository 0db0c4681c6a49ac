import type { DocumentContent } from '../../domain/document.ts';
import type { LinkContext } from '../../domain/frontier.ts';
import { type Message, Problem } from '../../domain/problem.ts';
import type { Service } from '../../domain/service.ts';
import type { Term } from './keywords.ts';

/** Which page of the answer is wanted. `since` is the cursor, and `round` counts the pages before. */
export type Paging = Partial<Record<string, string>>;

export interface Question {
  service: Service;
  key?: string;
  terms: Term[];
  paging: Paging;
  /** For a service that charges: how many posts have been paid for. */
  paidFor?: number;
}

export interface Reply {
  status: number;
  headers: Record<string, string>;
  text: string;
}

/** A page that a search engine has found. */
export interface Result extends Pick<LinkContext, 'title' | 'text' | 'published'> {
  url: string;
  /** How many of a meta-search's own engines found it. */
  votes?: number;
}

export interface Post extends Omit<DocumentContent, 'kind' | 'site'> {
  url: string;
  /** Where its address is not what tells it from others. */
  key?: string;
}

export interface Findings {
  results?: Result[];
  posts?: Post[];
  /** What the next page's `paging` changes. */
  next?: Paging;
  /** Comes back as `paging.since` in the next run. */
  cursor?: string;
}

/** All that is particular to one kind of service. */
export interface Connector {
  /** Between requests, by its documented rate limit. */
  delayMs: number;
  /** How many pages a first run goes back. Later runs go back to their cursor. */
  firstPages: number;
  /** For a service that charges: the least and most posts a request can ask for, and how many a reply holds. */
  billing?: { least: number; most: number; count(text: string): number };
  request(question: Question): { url: string; headers?: Record<string, string> };
  /** Throws a `Problem` for a failure that the service has its own way to tell. Returns false for its "nothing found". */
  check(reply: Reply): boolean;
  read(text: string, at: { url: string; paging: Paging; fetchedAt: number }): Findings;
}

/** An address below a server's own, which may have a path. Parameters without a value are left out. */
export function endpoint(server: string, path: string, params: Record<string, string | string[] | undefined>): string {
  const url = new URL(path, server.replace(/\/?$/, '/'));
  for (const [name, values] of Object.entries(params))
    for (const value of [values ?? []].flat()) url.searchParams.append(name, value);
  return url.href;
}

/** A failure that asking again soon will not mend. */
export function refusal(message: Message): Problem {
  return new Problem('invalid', message);
}

/** Pauses the whole service. */
export function throttled(waitMs?: number): Problem {
  const message = { en: 'Its rate limit has been reached.', zh: '已达到其请求频率上限。' };
  return new Problem('unavailable', message, { details: { hostFailed: true, waitMs } });
}

/** The start of what a service said, for a message. */
export function excerpt(text: string): string {
  return text
    .replace(/<[^<>]*>/g, ' ')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, 200);
}
