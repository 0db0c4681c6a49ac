import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { request } from 'undici';
import { expect, onTestFinished, test, vi } from 'vitest';
import { onOneStore } from '../../test/support/api.ts';
import { tempFolder } from '../../test/support/folder.ts';
import { testStore } from '../../test/support/store.ts';

const startApi = onOneStore();

function builtApp() {
  const root = join(tempFolder(), 'web');
  mkdirSync(join(root, 'assets'), { recursive: true });
  writeFileSync(join(root, 'index.html'), '<meta nonce="__CSP_NONCE__"><style nonce="__CSP_NONCE__"></style>');
  writeFileSync(join(root, 'assets', 'app-1a2b.js'), 'console.log(1);'.repeat(200));
  writeFileSync(join(root, '..', 'private.txt'), 'private');
  return root;
}

test('every path of the app gets its page, with a fresh nonce in a strict policy', async () => {
  const { url } = await startApi({ webRoot: builtApp() });
  const nonces = new Set<string>();
  for (const path of ['/', '/index.html', '/documents/7', '/..%2fprivate.txt']) {
    const response = await fetch(url + path);
    const policy = response.headers.get('content-security-policy')!;
    const nonce = /'nonce-(.+?)'/.exec(policy)![1]!;
    nonces.add(nonce);
    expect(policy).not.toContain('unsafe');
    expect(await response.text()).toBe(`<meta nonce="${nonce}"><style nonce="${nonce}"></style>`);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
    });
  }
  expect(nonces.size).toBe(4);
});

test('hashed files are compressed and kept, and what is missing is a problem that is not kept', async () => {
  const { url } = await startApi({ webRoot: builtApp() });
  const script = await fetch(`${url}/assets/app-1a2b.js`);
  expect(script.headers.get('content-encoding')).toBe('gzip');
  expect(script.headers.get('cache-control')).toContain('immutable');
  expect(await script.text()).toHaveLength(3000);
  for (const path of ['/assets/app-old.js', '/api/nothing']) {
    const response = await fetch(url + path);
    expect([response.status, response.headers.get('cache-control')]).toEqual([404, 'no-store']);
    expect(await response.json()).toMatchObject({ kind: 'not-found' });
  }
});

test('a taken port and an empty host are each one sentence', async () => {
  const { url, store } = await startApi();
  const port = Number(new URL(url).port);
  await expect(startApi({ store, port })).rejects.toThrow(`Port ${port} is in use`);
  await expect(startApi({ store, host: '' })).rejects.toThrow('--host must not be empty');
});

test('on loopback it answers only to its own names', async () => {
  const { url, setupUrl } = await startApi({ store: await testStore(), publicUrl: 'https://news.example' });
  expect(setupUrl).toMatch(/^https:\/\/news\.example\/setup#\w{64}$/);
  const statuses = {
    'localhost:1': 200,
    '[::1]:1': 200,
    'news.example': 200,
    'other.example': 403,
    'localhost.example': 403,
  };
  for (const [host, status] of Object.entries(statuses)) {
    const response = await request(`${url}/api/session`, { headers: { host } });
    await response.body.dump();
    expect(response.statusCode, host).toBe(status);
  }
});

test("a change must come from the app's own pages", async () => {
  const api = await startApi();
  const admin = await api.as('admin');
  const status = async (headers: Record<string, string>) =>
    (await admin.send('POST /dead-letters/retry', { headers })).status;
  expect(await status({ origin: api.url })).toBe(200);
  expect(await status({ 'sec-fetch-site': 'same-origin' })).toBe(200);
  for (const origin of ['https://other.example', 'http://127.0.0.1:1', 'null'])
    expect(await status({ origin })).toBe(403);
  for (const site of ['same-site', 'cross-site']) expect(await status({ 'sec-fetch-site': site })).toBe(403);
});

test('a bad or oversized body is refused, whether or not it states its length', async () => {
  const api = await startApi();
  const { headers } = await api.as('admin');
  const post = async (body: string | ReadableStream, type = 'application/json') => {
    const init = { method: 'POST', body, duplex: 'half', headers: { ...headers, 'content-type': type } } as const;
    const response = await fetch(`${api.url}/api/sources`, init);
    return `${response.status} ${((await response.json()) as { message: { en: string } }).message.en}`;
  };
  const large = ' '.repeat(1024 * 1024 + 1);
  expect(await post('{"sources": [')).toBe('400 The body is not valid JSON.');
  expect(await post('{}', 'text/plain')).toMatch(/^400 Send the body as JSON/);
  expect(await post('[]')).toBe('400 The request must be an object.');
  expect(await post('{"sources": [{"url": "a\\u0000"}]}')).toMatch(/^400 .*NUL/);
  expect(await post(large)).toBe('413 The body is larger than 1 MiB.');
  expect(await post(new Blob([large]).stream())).toBe('413 The body is larger than 1 MiB.');
});

test('when the store fails, the health check says so and the cause goes only to the log', async () => {
  const errors: unknown[] = [];
  const api = await startApi({ store: await testStore(), onError: (error) => errors.push(error) });
  expect(await (await fetch(`${api.url}/healthz`)).json()).toEqual({ ok: true });
  await api.store.close();
  expect((await fetch(`${api.url}/healthz`)).status).toBe(503);
  const problem = await api.client().refusal('GET /session');
  expect(problem).toMatchObject({ status: 500, message: { en: expect.not.stringContaining('closed') } });
  expect(errors).toHaveLength(1);
});

test('too many requests from a stranger are refused, while a user is still served', async () => {
  const api = await startApi();
  const viewer = await api.as('viewer');
  // With the clock stopped, no turn comes back however slow the machine is.
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  for (let sent = 0; sent < 500; sent++) await (await request(`${api.url}/api/sources`)).body.dump();
  expect(await api.client().refusal('GET /sources')).toMatchObject({ status: 429, details: { retryAfter: 1 } });
  expect(await viewer.call('GET /sources')).toEqual({ items: [] });
});
