import { isIP } from 'node:net';
import { type Message, Problem, type ProblemKind } from '../domain/problem.ts';

export type FetchReason =
  'private-address' | 'too-large' | 'redirect-loop' | 'timeout' | 'dns' | 'tls' | 'network' | 'bad-url';

/**
 * A request that gave no usable response. Messages name the host alone, since the path of a channel's address is its
 * secret. The reason is also in `data.details`, which survives a trip between threads.
 */
export class FetchProblem extends Problem {
  readonly reason: FetchReason;

  constructor(reason: FetchReason, kind: ProblemKind, message: Message, cause?: unknown) {
    super(kind, message, { cause, details: { reason } });
    this.reason = reason;
  }
}

/** The narrowest range that helps. A VPN in "fake IP" mode gives every name a new address from 198.18.0.0/15. */
function rangeFor(address: string): string {
  if (/^198\.1[89]\./.test(address)) return '198.18.0.0/15';
  return `${address}/${isIP(address) === 4 ? 32 : 128}`;
}

export function privateAddress(host: string, address: string): FetchProblem {
  const option = `--allow-network ${rangeFor(address)}`;
  const place = host === address ? host : `${host} (${address})`;
  return new FetchProblem('private-address', 'forbidden', {
    en: `${place} is a private address; to reach it, run Caifeng with ${option}.`,
    zh: `${place} 是内网地址；如需访问，请在运行采风时加上 ${option}。`,
  });
}

export function tooLarge(maxBytes: number): FetchProblem {
  const limit = maxBytes % 2 ** 20 === 0 ? `${maxBytes / 2 ** 20} MiB` : `${maxBytes} B`;
  return new FetchProblem('too-large', 'too-large', {
    en: `The response is larger than the limit of ${limit}.`,
    zh: `响应内容超过了 ${limit} 的上限。`,
  });
}

export function redirectLoop(host: string): FetchProblem {
  return new FetchProblem('redirect-loop', 'unreadable', {
    en: `${host} redirects without end.`,
    zh: `${host} 不断重定向，无法到达网页。`,
  });
}

export function timedOut(host: string): FetchProblem {
  return new FetchProblem('timeout', 'unavailable', {
    en: `${host} took too long to answer.`,
    zh: `${host} 响应超时。`,
  });
}

export function unknownName(host: string, mayPass: boolean, cause?: unknown): FetchProblem {
  const message = {
    en: `The name ${host} could not be found; check its spelling and this machine's connection.`,
    zh: `无法解析域名 ${host}，请检查拼写和本机的网络连接。`,
  };
  return new FetchProblem('dns', mayPass ? 'unavailable' : 'not-found', message, cause);
}

export function badUrl(): FetchProblem {
  return new FetchProblem('bad-url', 'invalid', {
    en: 'This is not a web address: it must start with http:// or https:// and name a host.',
    zh: '这不是有效的网址：网址应以 http:// 或 https:// 开头，并包含主机名。',
  });
}

export function badRedirect(host: string): FetchProblem {
  return new FetchProblem('bad-url', 'unreadable', {
    en: `${host} redirects to something that is not a web address.`,
    zh: `${host} 重定向到了一个无效的网址。`,
  });
}

function tlsProblem(host: string, code: string, cause: unknown): FetchProblem {
  const message = /SELF_SIGNED|ISSUER|LEAF_SIGNATURE/.test(code)
    ? {
        en: `The certificate of ${host} comes from an unknown authority; to trust it, name that authority's file in NODE_EXTRA_CA_CERTS.`,
        zh: `${host} 的证书来自未知的颁发机构；如需信任，请用 NODE_EXTRA_CA_CERTS 指定该机构的证书文件。`,
      }
    : {
        en: `No secure connection to ${host} could be made (${code}).`,
        zh: `无法与 ${host} 建立安全连接（${code}）。`,
      };
  return new FetchProblem('tls', 'forbidden', message, cause);
}

/** Explains an error of the socket, TLS or HTTP layer. */
export function explain(error: unknown, host: string): Problem {
  if (error instanceof Problem) return error;
  const { code = (error as Error).name } = error as NodeJS.ErrnoException;
  if (/TIMEOUT|TIMEDOUT/.test(code)) return timedOut(host);
  if (/CERT|SSL|TLS|ISSUER|LEAF_SIGNATURE|EPROTO/.test(code)) return tlsProblem(host, code, error);
  if (code === 'UND_ERR_INVALID_ARG') {
    const message = {
      en: `The request to ${host} has a header or method that HTTP does not allow.`,
      zh: `发往 ${host} 的请求含有 HTTP 不允许的请求头或方法。`,
    };
    return new FetchProblem('network', 'invalid', message, error);
  }
  const message =
    code === 'ECONNREFUSED'
      ? { en: `${host} refused the connection.`, zh: `${host} 拒绝了连接。` }
      : { en: `The connection to ${host} failed (${code}).`, zh: `与 ${host} 的连接失败（${code}）。` };
  return new FetchProblem('network', 'unavailable', message, error);
}
