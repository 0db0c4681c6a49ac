import { Problem } from '../domain/problem.ts';
import { bareHost, isLocalhostName, isWithin, parseNetwork } from './address.ts';

export type Environment = Record<string, string | undefined>;

const PROXY_SCHEMES = ['http:', 'https:', 'socks5:'];

/** The lower-case spelling wins, as in curl. */
function variable(env: Environment, name: string): string | undefined {
  return (env[name.toLowerCase()] || env[name])?.trim() || undefined;
}

function proxyIn(env: Environment, name: string): URL | undefined {
  const value = variable(env, name);
  if (!value) return undefined;
  const address = value.includes('://') ? value.replace(/^socks(5h)?:/i, 'socks5:') : `http://${value}`;
  const proxy = URL.parse(address);
  if (proxy && PROXY_SCHEMES.includes(proxy.protocol) && proxy.pathname.length <= 1 && !proxy.search && !proxy.hash) {
    return proxy;
  }
  // The value stays out of the message: it may hold a password.
  throw new Problem('invalid', {
    en: `${name} must look like http://user:password@host:port, with any / ? # in the password percent-encoded.`,
    zh: `${name} 应形如 http://user:password@host:port，密码中的 / ? # 需用百分号编码。`,
  });
}

/** One entry of NO_PROXY: `*`, a range, or a name with its subdomains and perhaps a port. */
function exemption(entry: string): (url: URL) => boolean {
  if (entry === '*') return () => true;
  const network = parseNetwork(entry);
  if (network) return (url) => isWithin(bareHost(url.hostname), [network]);
  const [, name, port] = /^(?:\*?\.)?(.*?)(?::(\d+))?$/.exec(entry.toLowerCase()) ?? [];
  return (url) =>
    (url.hostname === name || url.hostname.endsWith(`.${name}`)) &&
    (!port || port === (url.port || (url.protocol === 'https:' ? '443' : '80')));
}

/** Reads the usual variables, and gives the proxy for an address, if it has one. */
export function proxyChooser(env: Environment): (url: URL) => URL | undefined {
  const http = proxyIn(env, 'HTTP_PROXY');
  const plain = http ?? proxyIn(env, 'ALL_PROXY');
  const secure = proxyIn(env, 'HTTPS_PROXY') ?? plain;
  const exemptions = (variable(env, 'NO_PROXY')?.match(/[^\s,;]+/g) ?? []).map(exemption);
  return (url) => {
    const proxy = url.protocol === 'https:' ? secure : plain;
    return proxy && !isLocalhostName(url.hostname) && !exemptions.some((exempts) => exempts(url)) ? proxy : undefined;
  };
}
