/** A mistaken header must not silence a host for months. */
const MAX_WAIT_MS = 24 * 3_600_000;

/** The three formats of RFC 9110, 5.6.7 all start with a day's name, and are in GMT even where they do not say so. */
function httpDate(text: string | undefined): number {
  if (!text || !/^[a-z]{3}.*\d:\d\d:\d\d/i.test(text)) return Number.NaN;
  return Date.parse(/:\d\d \d{4}$/.test(text) ? `${text} GMT` : text);
}

/**
 * How long a response's `Retry-After` asks us to wait, up to a day. A date is measured against the response's own
 * `Date`, so that a wrong clock on either side does no harm.
 */
export function retryAfterMs(headers: Record<string, string | undefined>, now = Date.now()): number | undefined {
  const value = headers['retry-after']?.trim() ?? '';
  const waitMs = /^\d+(\.\d+)?$/.test(value) ? Number(value) * 1000 : httpDate(value) - (httpDate(headers.date) || now);
  return Number.isNaN(waitMs) ? undefined : Math.min(Math.max(Math.ceil(waitMs), 0), MAX_WAIT_MS);
}
