import type { CDPSession } from 'playwright-core';
import { MAX_PAGE_BYTES } from '../../domain/limits.ts';
import { inflate } from '../body.ts';
import type { HttpClient, HttpResponse } from '../client.ts';
import { isRedirect } from '../redirect.ts';

/** Enough for an application in many chunks. It also ends a page that polls. */
const MAX_REQUESTS = 100;

/** For all of a page's responses together, after decompression. */
const MAX_TOTAL_BYTES = 4 * MAX_PAGE_BYTES;

/** A script or a call that hangs, such as a long poll, should not use up the page's whole time. */
const MAX_PART_MS = 15_000;

/** What can put text on a page. Pictures, fonts, media, beacons and frames cannot, and are never asked for. */
const NEEDED_PARTS = new Set(['Script', 'XHR', 'Fetch', 'Preflight']);

/** The client speaks for itself in these. */
const OWN_REQUEST_HEADER = /^(user-agent|accept-encoding|host|connection|content-length|sec-ch-.*)$/i;

/** These describe the bytes on the wire, and the browser gets them decoded. */
const WIRE_HEADER = /^(content-encoding|content-length|transfer-encoding)$/;

/** The fields used of the DevTools event `Fetch.requestPaused`. */
interface PausedRequest {
  requestId: string;
  frameId: string;
  resourceType: string;
  request: { url: string; method: string; headers: Record<string, string>; postDataEntries?: { bytes?: string }[] };
}

/** The signal aborts when the page closes. */
export type BeforeRequest = (url: string, signal: AbortSignal) => Promise<void>;

export interface RelayOptions {
  client: HttpClient;
  signal: AbortSignal;
  beforeRequest?: BeforeRequest;
  /** Hears of each answer for the page itself that is no redirect, and says whether the browser should have it. */
  onDocument(response: HttpResponse): boolean;
  /** Hears why the page itself could not be had. A part that fails only fails in the page. */
  onFailure(error: unknown): void;
}

export interface Relay {
  /** For how long nothing has been under way. */
  quietMs(): number;
}

function headersFor({ headers }: HttpResponse): { name: string; value: string }[] {
  return Object.entries(headers)
    .filter(([name]) => !WIRE_HEADER.test(name))
    .flatMap(([name, values]) => values.split('\n').map((value) => ({ name, value })));
}

/**
 * Answers a page's requests through our client. Redirects go back to the browser, which keeps the cookies and asks
 * again. That takes the DevTools protocol: Playwright's own routing does not see the request after a redirect.
 */
export async function startRelay(session: CDPSession, options: RelayOptions): Promise<Relay> {
  const { client, signal, beforeRequest, onDocument, onFailure } = options;
  const mainFrameId = (await session.send('Page.getFrameTree')).frameTree.frame.id;
  let [requests, bytes, pending, activeAt] = [0, 0, 0, performance.now()];

  async function ask({ request }: PausedRequest, timeoutMs?: number): Promise<HttpResponse> {
    const { url, method, postDataEntries } = request;
    await beforeRequest?.(url, signal);
    const headers = Object.fromEntries(
      Object.entries(request.headers).filter(([name]) => !OWN_REQUEST_HEADER.test(name)),
    );
    const body =
      postDataEntries && Buffer.concat(postDataEntries.map((entry) => Buffer.from(entry.bytes ?? '', 'base64')));
    return client.request(url, { method, headers, body, timeoutMs, signal, follow: false });
  }

  /** Whether the request got an answer. */
  async function answer(paused: PausedRequest, isDocument: boolean): Promise<boolean> {
    const { requestId, resourceType } = paused;
    if (resourceType === 'Stylesheet') {
      // Bundlers wait for their styles before they draw, so these arrive empty instead of failing.
      const responseHeaders = [
        { name: 'content-type', value: 'text/css' },
        { name: 'access-control-allow-origin', value: '*' },
      ];
      await session.send('Fetch.fulfillRequest', { requestId, responseCode: 200, responseHeaders, body: '' });
      return true;
    }
    if (!(isDocument || NEEDED_PARTS.has(resourceType)) || ++requests > MAX_REQUESTS || bytes > MAX_TOTAL_BYTES)
      return false;
    const response = await ask(paused, isDocument ? undefined : MAX_PART_MS);
    if (isDocument && !isRedirect(response) && !onDocument(response)) return false;
    const body = Buffer.from(inflate(response.body, response.encoding, MAX_PAGE_BYTES));
    bytes += body.length;
    await session
      .send('Fetch.fulfillRequest', {
        requestId,
        responseCode: response.status,
        // Chromium refuses a status that it has no phrase for.
        responsePhrase: 'Relayed',
        responseHeaders: headersFor(response),
        body: body.toString('base64'),
      })
      .catch(ignoreWithdrawn);
    return true;
  }

  session.on('Fetch.requestPaused', async (paused) => {
    const isDocument = paused.resourceType === 'Document' && paused.frameId === mainFrameId;
    pending++;
    const answered = await answer(paused, isDocument).catch((error: unknown) => {
      if (isDocument) onFailure(error);
      return false;
    });
    if (!answered) {
      await session
        .send('Fetch.failRequest', { requestId: paused.requestId, errorReason: 'Aborted' })
        .catch(ignoreWithdrawn);
    }
    pending--;
    activeAt = performance.now();
  });
  await session.send('Fetch.enable');
  return { quietMs: () => (pending ? 0 : performance.now() - activeAt) };
}

/** A page may withdraw a request, or close, before the answer comes. */
function ignoreWithdrawn(): void {}
