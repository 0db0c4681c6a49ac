import type { Dispatcher } from 'undici';
import { timedOut, tooLarge } from './fetch-problem.ts';
import { isRedirect } from './redirect.ts';
import { type Hop, proxyRefusal, type Transport } from './transport.ts';

/** Nobody reads a redirect's body. One this short is drained to keep the connection; any other is cut off. */
const MAX_DRAINED_BYTES = 16 * 1024;

/** These cannot be lists, so of a repeated one the last counts. */
const SINGLE_HEADERS = new Set(['content-type', 'location', 'etag', 'last-modified', 'retry-after']);

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array;
}

export interface Limits {
  maxBytes: number;
  timeoutMs: number;
  signal?: AbortSignal;
}

function flatten(headers: Record<string, string | string[] | undefined>): Record<string, string> {
  for (const name in headers) {
    const value = headers[name];
    if (!Array.isArray(value)) continue;
    headers[name] = SINGLE_HEADERS.has(name) ? value.at(-1) : value.join(name === 'set-cookie' ? '\n' : ', ');
  }
  return headers as Record<string, string>;
}

/** Unlike `Buffer.concat`, this never shares Node's pool, so the result can be transferred to a thread. */
function join(chunks: Buffer[], size: number): Uint8Array {
  const body = Buffer.allocUnsafeSlow(size);
  let offset = 0;
  for (const chunk of chunks) offset += chunk.copy(body, offset);
  return body;
}

/** One request and its response. It uses undici's callbacks, which spares a stream and an abort signal a page. */
export function exchange(transport: Transport, hop: Hop, { maxBytes, timeoutMs, signal }: Limits): Promise<Reply> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const route = transport.route(hop);
    const chunks: Buffer[] = [];
    let size = 0;
    let head: Omit<Reply, 'body'> = { status: 0, headers: {} };
    let controller: Dispatcher.DispatchController | undefined;
    let failure: Error | undefined;

    const onAbort = (): void => fail(signal?.reason);
    const timer = setTimeout(() => fail(timedOut(hop.url.host)), timeoutMs);
    signal?.addEventListener('abort', onAbort);

    function release(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', onAbort);
    }
    function finish(): void {
      release();
      resolve({ ...head, body: join(chunks, size) });
    }
    function fail(error: Error): void {
      if (failure) return;
      failure = error;
      release();
      reject(error);
      controller?.abort(error);
    }

    route
      .dispatch({
        onRequestStart(started) {
          controller = started;
          if (failure) started.abort(failure);
        },
        onResponseStart(response, status, headers) {
          head = { status, headers: flatten(headers) };
          const length = hop.method === 'HEAD' || status === 304 ? 0 : Number(head.headers['content-length']);
          if (route.proxy && status === 407) fail(proxyRefusal(route.proxy, status));
          else if (isRedirect(head) && !(length <= MAX_DRAINED_BYTES)) {
            finish();
            response.abort(new Error('The body of a redirect is not needed.'));
          } else if (length > maxBytes) fail(tooLarge(maxBytes));
        },
        onResponseData(_response, chunk) {
          chunks.push(chunk);
          size += chunk.length;
          if (size > maxBytes) fail(tooLarge(maxBytes));
        },
        onResponseEnd: finish,
        onResponseError: (_response, error) => fail(route.explain(error)),
      })
      .catch((error) => fail(route.explain(error)));
  });
}
