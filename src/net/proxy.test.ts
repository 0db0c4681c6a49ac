import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { createSecureServer, type Http2SecureServer } from 'node:http2';
import { type AddressInfo, connect, createServer as createTcpServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runCli } from '../../test/support/cli.ts';
import { tempFolder } from '../../test/support/folder.ts';
import { needProgram } from '../../test/support/programs.ts';
import { LOOPBACK } from '../../test/support/site.ts';
import { createClient } from './client.ts';
import { type Environment, proxyChooser } from './proxy.ts';

const openssl = needProgram(['openssl']);
const CREDENTIAL = `Basic ${btoa('ann:p@ss')}`;

async function listen(server: Server | Http2SecureServer) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    if ('closeAllConnections' in server) server.closeAllConnections();
  });
  return (server.address() as AddressInfo).port;
}

/** Answers plain requests itself, and joins every tunnel to one local port. */
async function startProxy(tunnelPort?: number) {
  const asked: string[] = [];
  const server = createServer(({ url, headers }, response) => {
    asked.push(`${url} at ${headers.host}`);
    response.writeHead(headers['proxy-authorization'] === CREDENTIAL ? 200 : 407).end();
  }).on('connect', ({ url, headers }, socket) => {
    asked.push(`CONNECT ${url}`);
    if (!tunnelPort || headers['proxy-authorization'] !== CREDENTIAL) return socket.end('HTTP/1.1 407 Who\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    const onward = connect(tunnelPort, '127.0.0.1').on('error', () => socket.destroy());
    return socket
      .on('error', () => onward.destroy())
      .pipe(onward)
      .pipe(socket);
  });
  const host = `127.0.0.1:${await listen(server)}`;
  return { asked, host, url: `http://ann:p%40ss@${host}` };
}

/** As is usual behind a proxy, this machine resolves only inner names. */
function clientWith(env: Environment, allowNetwork: string[] = []) {
  const resolve = async (name: string) => (name === 'inner.test' ? ['127.0.0.1'] : Promise.reject(new Error()));
  const client = createClient({ allowNetwork, env, resolve });
  onTestFinished(() => client.close());
  return client;
}

test.each([
  [{ HTTP_PROXY: 'a:1', HTTPS_PROXY: 'b:1' }, 'http://news.test', 'http://a:1/'],
  [{ HTTP_PROXY: 'a:1', HTTPS_PROXY: 'b:1' }, 'https://news.test', 'http://b:1/'],
  [{ HTTP_PROXY: 'a:1', http_proxy: 'c:1' }, 'https://news.test', 'http://c:1/'],
  [{ HTTPS_PROXY: 'b:1' }, 'http://news.test', undefined],
  [{ ALL_PROXY: 'socks5h://d:1' }, 'https://news.test', 'socks5://d:1'],
  [{ HTTP_PROXY: 'a:1' }, 'http://demo.localhost', undefined],
])('%j sends %s to %s', (env, url, proxy) => expect(proxyChooser(env)(new URL(url))?.href).toBe(proxy));

test.each([
  ['*', 'http://news.test', true],
  ['a.test, News.Test', 'http://www.news.test', true],
  ['.news.test', 'http://news.test', true],
  ['*.news.test', 'http://goodnews.test', false],
  ['news.test:443', 'https://news.test', true],
  ['news.test:443', 'http://news.test', false],
  ['10.0.0.0/8', 'http://10.2.3.4:81', true],
  ['::1', 'http://[::1]', true],
  ['10.2.3.4:81', 'http://10.2.3.4:81', true],
])('NO_PROXY=%s exempts %s: %s', (NO_PROXY, url, exempt) => {
  expect(!proxyChooser({ HTTP_PROXY: 'a:1', NO_PROXY })(new URL(url))).toBe(exempt);
});

test('a malformed variable is named, without its password', () => {
  expect(() => proxyChooser({ HTTPS_PROXY: 'http://ann:se/cret@proxy:1' })).toThrow(/^HTTPS_PROXY (?!.*cret)/);
});

test('plain HTTP is asked of the proxy by its whole address, with the password', async () => {
  const proxy = await startProxy();
  expect((await clientWith({ HTTP_PROXY: proxy.url }).request('http://news.test/a?b')).status).toBe(200);
  expect(proxy.asked).toEqual(['http://news.test/a?b at news.test']);
});

test('a SOCKS proxy is given the password and the name', async () => {
  // RFC 1928 and 1929: use a password; it is right; connected. Then the site's own answer.
  const replies = ['\x05\x02', '\x01\x00', `\x05\x00\x00\x01${'\0'.repeat(6)}`, 'HTTP/1.1 204 No Content\r\n\r\n'];
  const heard: string[] = [];
  const server = createTcpServer((socket) => {
    socket
      .on('error', () => socket.destroy())
      .on('data', (data) => socket.write(replies[heard.push(String(data)) - 1]!));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const client = clientWith({ ALL_PROXY: `socks5://ann:p%40ss@127.0.0.1:${(server.address() as AddressInfo).port}` });
  expect((await client.request('http://news.test/')).status).toBe(204);
  expect(heard[1]).toBe('\x01\x03ann\x04p@ss');
  expect(heard[2]).toContain('news.test');
});

test.each(['http', 'https'])('a wrong password is explained, for %s', async (scheme) => {
  const proxy = await startProxy();
  const request = clientWith({ HTTP_PROXY: `ann:wrong@${proxy.host}` }).request(`${scheme}://news.test/`);
  await expect(request).rejects.toThrow(`The proxy ${proxy.host} wants a valid user and password`);
});

test.each(['127.0.0.1', 'inner.test'])('the guard refuses %s before the proxy hears of it', async (host) => {
  const proxy = await startProxy();
  const request = clientWith({ HTTP_PROXY: proxy.url }).request(`http://${host}/`);
  await expect(request).rejects.toMatchObject({ reason: 'private-address' });
  expect(proxy.asked).toEqual([]);
});

describe.skipIf(!openssl)('with an authority of its own', () => {
  async function startSecureSite() {
    const folder = tempFolder();
    const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
    const request =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    execFileSync(openssl!, [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
    const server = createSecureServer(
      { key: readFileSync(key), cert: readFileSync(cert), allowHTTP1: true },
      ({ headers, httpVersion }, response) => {
        response.writeHead(headers['proxy-authorization'] || httpVersion !== '1.1' ? 400 : 200);
        response.end('<p>News</p>');
      },
    );
    return { cert, port: await listen(server) };
  }

  test('a site is refused until NODE_EXTRA_CA_CERTS names it, directly and through a tunnel', async () => {
    const { cert, port } = await startSecureSite();
    const proxy = await startProxy(port);
    const url = `https://127.0.0.1:${port}/`;
    for (const env of [{}, { HTTPS_PROXY: proxy.url }]) {
      await expect(clientWith(env, LOOPBACK).request(url)).rejects.toThrow('NODE_EXTRA_CA_CERTS');
    }

    // Node reads the variable once, as it starts.
    for (const no_proxy of ['*', 'other.test']) {
      proxy.asked.length = 0;
      const env = { NODE_EXTRA_CA_CERTS: cert, https_proxy: proxy.url, no_proxy };
      expect(await runCli(['extract', '--allow-network', '127.0.0.1', url], env)).toMatchObject({
        code: 0,
        stderr: '',
      });
      expect([...new Set(proxy.asked)]).toEqual(no_proxy === '*' ? [] : [`CONNECT 127.0.0.1:${port}`]);
    }
  });
});
