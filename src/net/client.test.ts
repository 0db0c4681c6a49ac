import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { LOOPBACK, type Site, startSite } from '../../test/support/site.ts';
import { createClient, type HttpClient } from './client.ts';

let site: Site;
let client: HttpClient;
beforeEach(async () => {
  site = await startSite({ '/': 'home' });
  client = createClient({ allowNetwork: LOOPBACK, env: {} });
});
afterEach(() => Promise.all([client.close(), site.close()]));

const redirect = (location: string, status = 302, headers = {}) => ({ status, headers: { location, ...headers } });
const failure = (request: Promise<unknown>) =>
  request.then(
    () => expect.unreachable(),
    (error) => error,
  );

test('gives the wire bytes of any status, under our own name', async () => {
  const body = gzipSync('gone');
  site.pages.set('/a', { status: 410, headers: { 'content-encoding': 'gzip', vary: ['a', 'b'] }, body });
  const response = await client.request(site.url('/a?b=c#d'));
  expect(response).toMatchObject({ url: site.url('/a?b=c'), status: 410, encoding: 'gzip', headers: { vary: 'a, b' } });
  expect(body.equals(response.body)).toBe(true);
  expect(site.requests[0]!.headers['user-agent']).toMatch(/Caifeng\/\d/);
});

test('sends the password of an address as a credential, and does not report it', async () => {
  const response = await client.request(`http://ann:p%40ss@127.0.0.1:${site.port}/`);
  expect(site.requests[0]!.headers.authorization).toBe(`Basic ${btoa('ann:p@ss')}`);
  expect(response.url).toBe(site.url('/'));
});

describe('redirects', () => {
  test.each([
    ['UTF-8', Buffer.from('/新闻?题=1'), '/%E6%96%B0%E9%97%BB?%E9%A2%98=1'],
    ['GBK', Buffer.from([0x2f, 0xd0, 0xc2, 0xce, 0xc5]), '/%D0%C2%CE%C5'],
    ['a space', Buffer.from('a b'), '/a%20b'],
  ])('keep the bytes of a location in %s', async (_name, location, path) => {
    site.pages.set('/old', redirect(location.toString('latin1'))).set(path, 'found');
    expect(await client.request(site.url('/old'))).toMatchObject({ status: 200, url: site.url(path) });
    expect((await client.request(site.url('/old'), { follow: false })).headers.location).toBe(site.url(path));
  });

  test.each([
    [301, 'POST', 'GET'],
    [302, 'POST', 'GET'],
    [302, 'PUT', 'PUT'],
    [303, 'PUT', 'GET'],
    [307, 'POST', 'POST'],
    [308, 'POST', 'POST'],
  ])('%i turns %s into %s', async (status, method, next) => {
    site.pages.set('/old', redirect('/', status));
    await client.request(site.url('/old'), { method, body: 'x', headers: { 'Content-Type': 'text/plain' } });
    const { headers, ...second } = site.requests[1]!;
    expect(second).toMatchObject({ method: next, body: next === 'GET' ? '' : 'x' });
    expect(headers['content-type']).toBe(next === 'GET' ? undefined : 'text/plain');
  });

  test('carry cookies along one chain, and no further', async () => {
    site.pages.set('/gate', ({ headers }) =>
      headers.cookie === 'a=1; b=2' ? 'in' : redirect('/gate', 302, { 'set-cookie': ['a=1; Path=/', 'b=2'] }),
    );
    expect((await client.request(site.url('/gate'))).status).toBe(200);
    await client.request(site.url('/'));
    expect(site.requests.map(({ headers }) => headers.cookie)).toEqual([undefined, 'a=1; b=2', undefined]);
  });

  test('leave credentials with their origin', async () => {
    site.pages.set('/a', redirect('/b', 302, { 'set-cookie': 'a=1' }));
    site.pages.set('/b', redirect(`http://other.localhost:${site.port}/`));
    await client.request(site.url('/a'), { headers: { Authorization: 'Bearer t', 'X-Api-Key': 'k', Accept: 'a/b' } });
    const sent = site.requests.map(({ headers: h }) => [h.authorization, h['x-api-key'], h.cookie, h.accept]);
    expect(sent.slice(1)).toEqual([
      ['Bearer t', 'k', 'a=1', 'a/b'],
      [undefined, undefined, undefined, 'a/b'],
    ]);
  });

  test('end at a loop, and after twenty', async () => {
    site.pages.set('/loop', redirect('/loop')).set('*', ({ path }) => redirect(`${path}x`));
    expect(await failure(client.request(site.url('/loop')))).toMatchObject({ reason: 'redirect-loop' });
    expect(site.requests).toHaveLength(3);
    expect((await failure(client.request(site.url('/x')))).data.kind).toBe('unreadable');
    expect(site.requests).toHaveLength(3 + 21);
  });

  test('do not wait for a body that never ends', async () => {
    site.pages.set('/old', (_request, response) => response.writeHead(302, { location: '/' }).write('Moved'));
    expect((await client.request(site.url('/old'))).url).toBe(site.url('/'));
  });

  test('can be stopped before they are followed', async () => {
    site.pages.set('/old', redirect('/'));
    const beforeRedirect = (url: string) => Promise.reject(new Error(url));
    expect((await failure(client.request(site.url('/old'), { beforeRedirect }))).message).toBe(site.url('/'));
    expect(site.requests).toHaveLength(1);
  });

  test('lead only to web addresses', async () => {
    site.pages.set('/old', redirect('mailto:desk@news.example'));
    expect(await failure(client.request(site.url('/old')))).toMatchObject({ reason: 'bad-url' });
  });
});

describe('failures', () => {
  test('a body past the limit, declared or not', async () => {
    site.pages.set('/declared', (_request, response) => response.writeHead(200, { 'content-length': 101 }).write('x'));
    site.pages.set('/chunked', (_request, response) => response.write('x'.repeat(101)));
    site.pages.set('/fits', 'x'.repeat(100));
    for (const path of ['/declared', '/chunked']) {
      expect(await failure(client.request(site.url(path), { maxBytes: 100 }))).toMatchObject({ reason: 'too-large' });
    }
    expect((await client.request(site.url('/fits'), { maxBytes: 100 })).body).toHaveLength(100);
  });

  test('silence, before or within the body', async () => {
    site.pages.set('/mute', () => undefined).set('/stalls', (_request, response) => response.write('x'));
    for (const path of ['/mute', '/stalls']) {
      const problem = await failure(client.request(site.url(path), { timeoutMs: 50 }));
      expect(problem).toMatchObject({ reason: 'timeout', data: { kind: 'unavailable' } });
    }
  });

  test('a body that is cut short, in words that keep the path secret', async () => {
    site.pages.set('/secret', (_request, response) =>
      response.writeHead(200, { 'content-length': 9 }).write('x', () => response.destroy()),
    );
    const problem = await failure(client.request(site.url('/secret?key=secret')));
    expect(problem).toMatchObject({ reason: 'network', data: { kind: 'unavailable' } });
    expect(JSON.stringify(problem.data)).not.toContain('secret');
  });

  test('an abort, with its own reason', async () => {
    const controller = new AbortController();
    site.pages.set('/', () => controller.abort(new Error('stopped')));
    await expect(client.request(site.url('/'), { signal: controller.signal })).rejects.toThrow('stopped');
  });

  test('TLS to a port that speaks plain HTTP', async () => {
    expect(await failure(client.request(`https://127.0.0.1:${site.port}/`))).toMatchObject({ reason: 'tls' });
  });

  test('a header with a line break', async () => {
    const problem = await failure(client.request(site.url('/'), { headers: { 'x-note': 'a\r\nb: c' } }));
    expect(problem.data.kind).toBe('invalid');
    expect(site.requests).toEqual([]);
  });

  test.each(['', 'news', 'ftp://news.example/', 'http://'])('"%s" is no web address', async (url) => {
    expect(await failure(client.request(url))).toMatchObject({ reason: 'bad-url', data: { kind: 'invalid' } });
  });
});
