import { afterAll, beforeAll, expect, test } from 'vitest';
import { onOneStore } from '../../../test/support/api.ts';
import { json, rss } from '../../../test/support/services.ts';
import { LOOPBACK, type Site, type SiteReply, startSite } from '../../../test/support/site.ts';
import type { Problem } from '../../domain/problem.ts';
import type { ServiceKind } from '../../domain/service.ts';
import { DEFAULTS } from '../../domain/settings.ts';
import { createClient } from '../../net/client.ts';
import { createCourier } from '../fetch/fetcher.ts';
import { ask } from './ask.ts';
import { CONNECTORS } from './services/index.ts';

const startApi = onOneStore();
const settings = { ...DEFAULTS, data: '', delay: 0, allowNetwork: LOOPBACK, timezone: 'UTC' };
const client = createClient(settings);
let site: Site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => Promise.all([site.close(), client.close()]));

async function answerTo(kind: ServiceKind, reply: SiteReply) {
  site.pages.set('*', reply);
  const url = site.url(kind === 'template' ? '/?q={query}' : '/');
  const service = {
    id: 1,
    kind,
    name: 'Engine',
    url,
    enabled: true,
    hasKey: true,
    own: true,
    delayMs: 0,
    monthlyCap: 100,
  };
  const question = { service, key: 'sesame-1234', terms: [{ text: 'tram', excluded: false }], paging: {} };
  return ask(createCourier((await startApi()).store, client, settings), question, new AbortController().signal);
}

const failureOf = (kind: ServiceKind, reply: SiteReply) =>
  answerTo(kind, reply).then(
    () => undefined,
    (problem: Problem) => problem.data,
  );

test.each<[ServiceKind, SiteReply]>([
  ['searxng', json({ results: [], unresponsive_engines: [] })],
  ['gdelt', json({})],
  ['template', rss([])],
  ['mastodon', json([])],
  ['mastodon', json({ error: 'Record not found' }, 404)],
  ['x', json({ meta: { result_count: 0 } })],
  ['x', json({})],
  ['rsshub', { status: 503, body: '<html><p>Error: this route is empty, please check the original site</p></html>' }],
])('%s finding nothing is no failure (%#)', async (kind, reply) => {
  const answer = await answerTo(kind, reply);
  const {
    results = [],
    posts = [],
    next,
  } = answer ? CONNECTORS[kind].read(answer, { url: site.origin, paging: {}, fetchedAt: 0 }) : {};
  expect([results, posts, next]).toEqual([[], [], undefined]);
});

test.each<[ServiceKind, SiteReply, string]>([
  ['searxng', { status: 403, body: 'Forbidden' }, 'search.formats'],
  ['searxng', json({ results: [], unresponsive_engines: [['bing news', 'timeout']] }), 'bing news: timeout'],
  ['searxng', { body: '<html>Welcome</html>' }, 'not the JSON'],
  ['gdelt', { body: 'The specified phrase is too short.' }, 'phrase is too short'],
  ['template', { body: '<!doctype html><p>Are you a robot?' }, 'not a feed'],
  ['mastodon', json({ error: 'This method requires an authenticated user' }, 401), 'access token'],
  ['mastodon', { status: 404, body: '<html>Not here</html>' }, 'HTTP 404'],
  ['x', json({ title: 'Unauthorized' }, 401), 'the key'],
  ['x', json({ errors: [{ detail: 'No credits on sesame-1234' }] }), 'No credits on KEY'],
  ['rsshub', { status: 503, body: '<html>Looks like something went wrong</html>' }, 'cannot reach Weibo'],
])('a failure of %s is explained, and pauses nothing (%#)', async (kind, reply, words) => {
  const failure = await failureOf(kind, reply);
  expect(failure?.message.en).toMatch(new RegExp(`^Engine: .*${words}`));
  expect(failure?.kind).not.toBe('unavailable');
});

test.each<[ServiceKind, () => SiteReply]>([
  ['searxng', () => ({ status: 429, headers: { 'retry-after': '30' } })],
  ['x', () => json({ title: 'Too Many Requests' }, 429, { 'retry-after': '30' })],
  ['gdelt', () => ({ body: 'Please limit requests to one every 5 seconds.' })],
  ['mastodon', () => json({}, 429, { 'x-ratelimit-reset': new Date(Date.now() + 30_000).toISOString() })],
  ['x', () => json({}, 429, { 'x-rate-limit-reset': String(Math.floor(Date.now() / 1000) + 30) })],
])('%s is paused for as long as its rate limit says', async (kind, reply) => {
  const { details } = (await failureOf(kind, reply()))!;
  expect(details?.hostFailed).toBe(true);
  expect(details?.waitMs).toBeGreaterThan(15_000);
  expect(details?.waitMs).toBeLessThanOrEqual(30_000);
});

test('a full answer from GDELT is followed by the window before it, but not for ever', () => {
  const articles = Array.from({ length: 250 }, (_, at) => ({
    url: `https://a.test/${at}`,
    seendate: '20260305T101500Z',
  }));
  const read = (until?: string) =>
    CONNECTORS.gdelt.read(JSON.stringify({ articles }), { url: '', paging: { until }, fetchedAt: 0 });
  expect(read().next).toEqual({ until: '20260305101500' });
  expect(read('20260305101500').next).toBeUndefined();
});
