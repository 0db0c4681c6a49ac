import type { FetchResult, Target } from '../../domain/frontier.ts';
import { type Message, Problem } from '../../domain/problem.ts';
import type { HttpResponse } from '../../net/client.ts';
import { retryAfterMs } from '../../net/retry-after.ts';

/** A run waits for a retry that is due within this time, and leaves later ones behind. */
export const SHORT_RETRY_MS = 60_000;

/** Three quick tries for a hiccup, then slow ones for an outage. */
const BACK_OFF_MS = [1000, 3000, 9000, 5 * 60_000, 30 * 60_000, 3 * 3_600_000];

export function backOffMs(failures: number): number {
  return BACK_OFF_MS[Math.min(failures, BACK_OFF_MS.length - 1)] as number;
}

function retryOrDrop({ attempts }: Target, error: Message, waitMs = backOffMs(attempts)): FetchResult {
  if (attempts >= BACK_OFF_MS.length) return { type: 'drop', reason: 'failed', error };
  return { type: 'retry', dueAt: Date.now() + waitMs, error };
}

/** The kind of a problem decides between trying again and giving up. */
export function resultOfProblem(target: Target, { data }: Problem, waitMs?: number): FetchResult {
  if (data.kind === 'unavailable') return retryOrDrop(target, data.message, waitMs);
  const reason = data.kind === 'too-large' ? 'too-large' : data.details?.reason === 'robots' ? 'robots' : 'failed';
  return { type: 'drop', reason, error: data.message };
}

export function statusProblem(url: string, status: number): Problem {
  // RFC 9110, 15: of the client errors, only these say that the same request may work later.
  const passing = status >= 500 || status === 408 || status === 425 || status === 429;
  return new Problem(passing ? 'unavailable' : 'not-found', {
    en: `${new URL(url).host} answered HTTP ${status}.`,
    zh: `${new URL(url).host} 返回 HTTP ${status}。`,
  });
}

/** Throws unless the status is a success. */
export function checkStatus(url: string, { status, headers }: Pick<HttpResponse, 'status' | 'headers'>): void {
  if (status >= 200 && status < 300) return;
  const { kind, message } = statusProblem(url, status).data;
  const waitMs = kind === 'unavailable' ? retryAfterMs(headers) : undefined;
  // These speak for the whole host, not for one page.
  const hostFailed = status === 429 || status === 503 || waitMs !== undefined;
  throw new Problem(kind, message, { details: { hostFailed, waitMs } });
}
