import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { runCli } from '../../test/support/cli.ts';
import { needChromium } from '../../test/support/programs.ts';
import { LOOPBACK, startSite } from '../../test/support/site.ts';
import { Problem } from '../domain/problem.ts';
import { createRenderer, type RenderOptions } from './browser.ts';
import { createClient } from './client.ts';

const chromium = needChromium();
const site = await startSite();
const client = createClient({ allowNetwork: LOOPBACK, env: {} });
const renderer = createRenderer(client, { CAIFENG_CHROMIUM: chromium });

beforeEach(() => {
  site.pages.clear();
  site.requests.length = 0;
});
afterAll(() => Promise.all([renderer.close(), client.close(), site.close()]));

const paths = () => site.requests.map(({ path }) => path);
const markupOf = async (path: string, options?: RenderOptions) =>
  new TextDecoder().decode((await renderer.render(site.url(path), options)).body);

test('says what to do where the browser is missing', async () => {
  const lost = createRenderer(client, { CAIFENG_CHROMIUM: 'no-such-browser' });
  await expect(lost.render(site.url('/'))).rejects.toThrow('CAIFENG_CHROMIUM names no-such-browser');
});

describe.skipIf(!chromium)('in Chromium', () => {
  test('gives what scripts wrote, through redirects and cookies, and asks for nothing else', async () => {
    const script = `fetch('/api', { method: 'POST', body: '问' }).then((r) => r.text()).then((t) => { document.body.append(t); })`;
    site.pages
      .set('/old', { status: 302, headers: { location: '/page', 'set-cookie': ['a=1', 'b=2'] } })
      .set(
        '/page',
        '<link rel="stylesheet" href="/a.css"><img src="/a.png"><iframe src="/ad"></iframe><script src="/a.js"></script>',
      )
      .set('/a.js', {
        headers: { 'content-type': 'text/javascript; charset=utf-8', 'content-encoding': 'gzip' },
        body: gzipSync(script),
      })
      .set('/api', ({ body, headers }) => `${body}答 ${headers.cookie}`);
    const seen: string[] = [];
    const response = await renderer.render(site.url('/old'), { beforeRequest: async (url) => void seen.push(url) });
    expect(response).toMatchObject({ url: site.url('/page'), status: 200 });
    expect(new TextDecoder().decode(response.body)).toContain('问答 a=1; b=2');
    expect(paths()).toEqual(['/old', '/page', '/a.js', '/api']);
    expect(seen).toEqual(paths().map(site.url));
    for (const { headers } of site.requests) expect(headers['user-agent']).toContain('Caifeng');
  });

  test('follows a script to another page, calls another origin, and waits for late text', async () => {
    const api = `http://api.localhost:${site.port}/api`;
    const cors = { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' };
    site.pages
      .set('/', `<script>location.replace('/next')</script>`)
      .set('/api', { headers: cors, body: 'late news' })
      .set(
        '/next',
        `<body><script>fetch('${api}', { headers: { 'x-app': '1' } }).then((r) => r.text())
        .then((t) => setTimeout(() => document.body.append(t), 200))</script>`,
      );
    expect(await markupOf('/')).toContain('late news');
  });

  test('leaves out what the hook refuses, and fails if that is the page', async () => {
    const refusal = new Problem('forbidden', { en: 'Barred.', zh: '禁止。' });
    const beforeRequest = (url: string) => (url.includes('barred') ? Promise.reject(refusal) : Promise.resolve());
    site.pages
      .set('/', '<script src="/barred.js"></script>open')
      .set('/old', { status: 301, headers: { location: '/barred' } });
    expect(await markupOf('/', { beforeRequest })).toContain('open');
    await expect(markupOf('/old', { beforeRequest })).rejects.toBe(refusal);
    expect(paths()).toEqual(['/', '/old']);
  });

  test('gives a feed or an error as it came', async () => {
    site.pages.set('/feed', { headers: { 'content-type': 'application/rss+xml' }, body: '<rss/>' });
    site.pages.set('/busy', { status: 429, headers: { 'retry-after': '7' } });
    expect(await markupOf('/feed')).toBe('<rss/>');
    expect(await renderer.render(site.url('/busy'))).toMatchObject({ status: 429, headers: { 'retry-after': '7' } });
  });

  test('ends a loop of redirects and a script that never yields', async () => {
    site.pages.set('/loop', { status: 302, headers: { location: '/loop' } }).set('/spin', '<script>for (;;);</script>');
    await expect(markupOf('/loop')).rejects.toMatchObject({ reason: 'redirect-loop' });
    await expect(markupOf('/spin', { timeoutMs: 1500 })).rejects.toMatchObject({ reason: 'timeout' });
  });

  test('lets nothing go around the client', async () => {
    let contacts = 0;
    const tcp = createServer((socket) => socket.destroy())
      .on('connection', () => contacts++)
      .listen(0, '127.0.0.1');
    const udp = createSocket('udp4')
      .on('message', () => contacts++)
      .bind(0, '127.0.0.1');
    onTestFinished(() => void [tcp.close(), udp.close()]);
    await Promise.all([once(tcp, 'listening'), once(udp, 'listening')]);
    const closed = `127.0.0.1:${(tcp.address() as AddressInfo).port}`;
    const script = (body: string) => ({ headers: { 'content-type': 'text/javascript' }, body });
    site.pages.set('/worker.js', script(`fetch('http://${closed}/'); new WebSocket('ws://${closed}/');`));
    site.pages.set(
      '/',
      `<link rel="preconnect" href="http://${closed}"><link rel="prefetch" href="http://${closed}/">
      <script type="speculationrules">{"prefetch":[{"urls":["http://${closed}/"]}]}</script>
      <iframe src="http://${closed}/"></iframe><body><script>
        fetch('http://${closed}/'); navigator.sendBeacon('http://${closed}/'); open('http://${closed}/');
        new WebSocket('ws://${closed}/'); new EventSource('http://${closed}/');
        new Worker('/worker.js'); new SharedWorker('/worker.js'); navigator.serviceWorker.register('/worker.js');
        new WebTransport('https://127.0.0.1:${udp.address().port}/');
        const turn = { urls: 'turn:${closed}?transport=tcp', username: 'a', credential: 'b' };
        const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${udp.address().port}' }, turn] });
        peer.createDataChannel('a');
        peer.setLocalDescription().then(() => document.body.append('all ' + 'tried'));
      </script>`,
    );
    const beforeRequest = (url: string) =>
      url.includes(closed) ? Promise.reject(new Error('No.')) : Promise.resolve();
    expect(await markupOf('/', { beforeRequest })).toContain('all tried');
    expect(contacts).toBe(0);
  });

  test('extract --render reads an article that a script writes', async () => {
    const text = '市图书馆宣布，自习区从今天起延长开放至零点，读者可以提前一天预约座位。'.repeat(4);
    site.pages.set(
      '/',
      `<body><script>document.body.innerHTML = '<article><h1>图书馆延长开放</h1><p>${text}</p></article>'</script>`,
    );
    const args = ['extract', '--render', '--allow-network', '127.0.0.1', site.url('/')];
    const { stdout } = await runCli(args, { CAIFENG_CHROMIUM: chromium!, no_proxy: '*' });
    expect(JSON.parse(stdout)).toMatchObject({ kind: 'article', title: '图书馆延长开放', text });
  });

  test('stays behind the address guard', async () => {
    const guarded = createClient({ allowNetwork: [], env: {} });
    const strict = createRenderer(guarded, { CAIFENG_CHROMIUM: chromium });
    onTestFinished(async () => void (await Promise.all([strict.close(), guarded.close()])));
    await expect(strict.render(site.url('/'))).rejects.toMatchObject({ reason: 'private-address' });
    expect(paths()).toEqual([]);
  });
});
