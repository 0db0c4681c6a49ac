import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { LOOPBACK, startSite } from '../../test/support/site.ts';
import { createClient } from './client.ts';
import { createGuard, type Resolver } from './guard.ts';

const site = await startSite({ '/': 'home' });
beforeEach(() => {
  site.requests.length = 0;
});
afterAll(() => site.close());

function clientWith(allowNetwork: string[], resolve: Resolver = async () => ['127.0.0.1']) {
  const client = createClient({ allowNetwork, env: {}, resolve });
  onTestFinished(() => client.close());
  return client;
}

test.each([
  '127.0.0.1',
  '127.1',
  '2130706433',
  '0x7f.1',
  '0177.0.0.1',
  '[::ffff:127.0.0.1]',
  'localhost',
  'A.LocalHost.',
  'news.test',
])('%s is refused, and the range that the refusal names allows it', async (host) => {
  const url = `http://${host}:${site.port}/`;
  const problem = await clientWith([])
    .request(url)
    .catch((error) => error);
  expect(problem).toMatchObject({ reason: 'private-address', data: { kind: 'forbidden' } });
  expect(site.requests).toEqual([]);
  const range = /--allow-network (\S+)\.$/.exec(problem.message)![1]!;
  expect(await createGuard([range]).addressesOf('127.0.0.1')).toEqual(['127.0.0.1']);
});

test('a name is reached once its address is allowed', async () => {
  expect((await clientWith(LOOPBACK).request(`http://news.test:${site.port}/`)).status).toBe(200);
});

test('a redirect is checked like any other address', async () => {
  // Only the IPv4 loopback is allowed. The other name is given the IPv6 one.
  site.pages.set('/old', { status: 302, headers: { location: `http://inner.test:${site.port}/` } });
  const request = clientWith(LOOPBACK, async () => ['::1']).request(site.url('/old'));
  await expect(request).rejects.toThrow('inner.test (::1) is a private address');
});

test('of mixed answers, only the permitted are kept', async () => {
  const guard = createGuard(['10.1.0.0/16, fd00::1'], async () => ['10.0.0.1', '11.0.0.1', '10.1.0.1', 'fd00::1']);
  expect(await guard.addressesOf('news.test')).toEqual(['11.0.0.1', '10.1.0.1', 'fd00::1']);
});

test('an unknown name is worth another try only if it was once known', async () => {
  let answers = 1;
  const guard = createGuard(LOOPBACK, async () => {
    if (answers-- > 0) return ['127.0.0.1'];
    throw Object.assign(new Error(), { code: 'ENOTFOUND' });
  });
  await guard.addressesOf('known.test');
  await expect(guard.addressesOf('known.test')).rejects.toMatchObject({ reason: 'dns', data: { kind: 'unavailable' } });
  await expect(guard.addressesOf('typo.test')).rejects.toMatchObject({ reason: 'dns', data: { kind: 'not-found' } });
});

test('a bad range is named', () => {
  expect(() => createGuard(['10.0.0.0/8', 'intranet'])).toThrow(/--allow-network takes .* not "intranet"/);
});

test("for a VPN's fake address, the refusal names the whole range", async () => {
  const guard = createGuard([], async () => ['198.18.0.7']);
  await expect(guard.addressesOf('news.test')).rejects.toThrow('--allow-network 198.18.0.0/15');
});
