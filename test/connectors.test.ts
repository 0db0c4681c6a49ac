import { expect, test } from 'vitest';
import { startCollector, testSite } from './support/collector.ts';
import { articlePage, discourseForum, json, mastodonTimeline, queryOf, rss, xSearch } from './support/services.ts';
import { describeStores, testStore } from './support/store.ts';

const KEY = 'sesame/0pen+1234';
const NO_ROBOTS = { headers: { 'content-type': 'text/plain' }, body: 'User-agent: *\nDisallow: /' };

test('a query goes to every engine, each article is fetched once, and a failing engine only warns', async () => {
  const { admin, collect, documents } = await startCollector(await testStore());
  const news = await testSite(
    Object.fromEntries(['bridge', 'tram', 'school'].map((name) => [`/${name}`, articlePage(name)])),
  );
  const searxng = await testSite({
    '/robots.txt': NO_ROBOTS,
    '/search': (request) =>
      json({
        results:
          queryOf(request).get('pageno') === '1'
            ? [{ url: news.url('/bridge'), publishedDate: null }, { url: news.url('/tram?utm_source=s') }]
            : [],
      }),
  });
  const gdelt = await testSite({
    '*': {
      body: `{"articles":[{"url":"${news.url('/tram')}","title":"Tram\\'s\there","seendate":"20260305T101500Z"}]}`,
    },
  });
  const wrapped = (path: string) => ({
    link: `http://engine.test/news/apiclick.aspx?tid=${Math.random()}&url=${encodeURIComponent(news.url(path))}`,
  });
  const feeds = await testSite({
    '/robots.txt': 'User-agent: *\nDisallow: /rss',
    '/news': () => rss([wrapped('/school'), wrapped('/bridge')]),
  });
  expect((await admin.refusal('POST /keyword-sources', { body: { keywords: 'tram' } })).status).toBe(409);
  for (const [kind, url] of [
    ['searxng', searxng.origin],
    ['gdelt', gdelt.origin],
    ['template', feeds.url('/news?q={query}')],
    ['template', feeds.url('/rss?q={query}')],
  ] as const) {
    await admin.call('POST /services', { body: { kind, url, delayMs: 0 } });
  }

  const { items } = await admin.call('POST /keyword-sources', { body: { keywords: '!images 电车&x=1' } });
  expect(items.map(({ kind }) => kind)).toEqual(['search']);
  const run = await collect(items[0]!.id);
  expect(run.error).toBeUndefined();
  expect(run.warnings?.map(({ en }) => en)).toEqual([expect.stringContaining('robots.txt')]);
  expect((await documents()).map(({ title }) => title).sort()).toEqual(
    ['bridge', 'school', 'tram'].map((name) => `The new ${name} is ready`),
  );
  expect(queryOf(searxng.requests[0]!).get('q')).toBe('"!images" "电车&x=1"');
  expect(feeds.requests.some(({ path }) => path.startsWith('/rss'))).toBe(false);

  await admin.call('PATCH /services/{id}', { params: { id: 4 }, body: { enabled: false } });
  expect((await collect(items[0]!.id)).warnings).toBeUndefined();
  expect(news.requests.filter(({ path }) => path !== '/robots.txt')).toHaveLength(3);

  const preview = await admin.call('POST /services/preview', { body: { keywords: 'tram' } });
  expect(preview.results.map(({ url, foundBy }) => [new URL(url).pathname, foundBy.length]).slice(2)).toEqual([
    ['/school', 1],
  ]);
});

test('Mastodon and Weibo give each post once, and a key shows nowhere', async () => {
  const { api, admin, addSource, collect, documents, archive } = await startCollector(await testStore());
  const state = { posts: 45 };
  const mastodon = await testSite({ '/api/v1/timelines/tag/newtram': mastodonTimeline(state) });
  const weibo = { link: 'https://weibo.test/1/Abc', title: '电车…', description: '电车今天<br>开通了', author: '小林' };
  const rsshub = await testSite({ '*': (request) => rss([weibo], request.path) });
  await admin.call('POST /services', { body: { kind: 'mastodon', url: mastodon.origin, delayMs: 0 } });
  await admin.call('POST /services', { body: { kind: 'rsshub', url: rsshub.origin, key: KEY, delayMs: 0 } });
  const id = await addSource('social: new tram');

  expect((await collect(id)).tallies.stored).toBe(46);
  expect(await documents()).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        kind: 'post',
        text: 'Status 7 about the #tram & more',
        author: 'ann',
        site: 'toots.test',
      }),
      expect.objectContaining({ text: '电车今天\n开通了', author: '小林', lang: 'zh' }),
    ]),
  );
  state.posts += 90;
  expect((await collect(id)).tallies).toEqual({ fetched: 3, unchanged: 1, stored: 90 });
  expect((await collect(id)).tallies).toEqual({ unchanged: 2 });

  expect(queryOf(rsshub.requests[0]!).get('key')).toBe(KEY);
  const viewer = await api.as('viewer');
  const shown = [
    await admin.call('GET /services'),
    await admin.call('GET /sources'),
    await viewer.call('GET /sources'),
  ];
  expect(await archive()).toContain('key=KEY');
  expect(JSON.stringify(shown) + (await archive())).not.toContain('sesame');

  await admin.call('POST /erasures', { body: { site: 'toots.test' } });
  await expect.poll(archive).not.toContain('toots.test');

  const other = await testSite();
  rsshub.pages.set('*', (request) => ({ status: 302, headers: { location: other.url(request.path) } }));
  const { warnings } = await collect(id);
  expect(warnings?.[0]?.en).toMatch(/^Weibo \(RSSHub\): It redirects/);
  expect(JSON.stringify(warnings)).not.toContain('sesame');
  expect(
    (await admin.refusal('PATCH /services/{id}', { params: { id: 2 }, body: { url: other.origin } })).details,
  ).toEqual({ field: 'key' });
  expect(other.requests).toEqual([]);
});

describeStores('X', (open) => {
  test('is paid for once a post, and never past the cap', async () => {
    const store = await open();
    const { admin, addSource, collect } = await startCollector(store, { hostConnections: 4 });
    const state = { posts: 30, billed: 0 };
    const x = await testSite({ '/2/tweets/search/recent': xSearch(KEY, state) });
    const body = { kind: 'x', url: x.origin, key: KEY, delayMs: 0 } as const;
    expect((await admin.refusal('POST /services', { body })).details).toEqual({ field: 'monthlyCap' });
    await admin.call('POST /services', { body: { ...body, monthlyCap: 1 } });
    const id = await addSource('social:from:someone');

    expect((await collect(id)).tallies.stored).toBe(30);
    expect(queryOf(x.requests[0]!).get('query')).toBe('"from:someone" -is:retweet');
    await collect(id);
    expect((await store.services.list())[0]?.spent).toBe(0.15);

    state.posts = 1000;
    await Promise.all([id, await addSource('social:a, b, c')].map(collect));
    expect(state.billed).toBe(200);
    await admin.call('DELETE /services/{id}', { params: { id: 1 } });
    expect(await admin.call('POST /services', { body: { ...body, monthlyCap: 1 } })).toMatchObject({ spent: 1 });
    expect((await collect(id)).error?.en).toContain('cap of $1');
    expect(state.billed).toBe(200);
  });

  test('reservations made at once add up to no more than the cap', async () => {
    const store = await open();
    const reserve = () => store.services.reserve({ kind: 'x', posts: 100, postPrice: 0.005 }, 10, 1.27);
    const granted = await Promise.all(Array.from({ length: 8 }, reserve));
    expect(granted.flatMap((each) => each?.posts ?? []).sort()).toEqual([100, 100, 54]);
  });
});

test('Discourse is recognised, read whole through its JSON, and then only where it has changed', async () => {
  const store = await testStore();
  const { addSource, collect, documents } = await startCollector(store);
  const topics = new Map(Array.from({ length: 4 }, (_, at) => [at + 1, [at + 1]]));
  topics.get(1)!.push(...Array.from({ length: 44 }, (_, at) => 100 + at));
  const forum = await testSite({ '*': discourseForum(topics) });
  const id = await addSource(forum.url('/talk/'));

  expect((await collect(id)).tallies.stored).toBe(48);
  expect(await store.sources.get(id)).toMatchObject({ kind: 'forum', name: 'Tram talk' });

  topics.get(1)!.push(200);
  forum.requests.length = 0;
  expect((await collect(id)).tallies.stored).toBe(1);
  expect(forum.requests.length).toBe(3);
  expect((await documents()).at(-1)).toMatchObject({
    title: 'Topic 1',
    text: 'This is post 200.',
    thread: forum.url('/talk/t/1'),
    url: forum.url('/talk/t/1/46'),
    published: '2026-03-05T00:03:20+00:00',
  });
});
