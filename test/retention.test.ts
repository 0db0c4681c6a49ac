import { expect, test, vi } from 'vitest';
import { applyRetention } from '../src/crawl/retention.ts';
import { fetchImages } from '../src/pipeline/upkeep.ts';
import { DAY_MS } from '../src/text/zone.ts';
import { startCollector, testSite } from './support/collector.ts';
import { addDocuments } from './support/documents.ts';
import { articlePage, rss } from './support/services.ts';
import { describeStores } from './support/store.ts';

const GIF = Buffer.from('GIF89a\x01\0\x01\0\0\0\0;', 'latin1');

describeStores('storage', (open) => {
  test('an erased document or site leaves the archive and the index, and does not come back', async () => {
    const store = await open();
    const { admin, addSource, collect, documents, archive } = await startCollector(store);
    const site = await testSite({ '/zebra': articlePage('crossing'), '/tram': articlePage('tram') });
    const list = (...paths: string[]) => site.pages.set('/feed', rss(paths.map((path) => ({ link: site.url(path) }))));
    const count = async (query: string) => (await admin.call('GET /documents/count', { query: { query } })).count;
    list('/zebra', '/tram');
    const source = await addSource(site.url('/feed'));
    await collect(source);
    const erased = (await documents()).find(({ url }) => url?.endsWith('/zebra'))!;

    await admin.call('DELETE /documents/{id}', { params: { id: erased.id } });
    site.pages.set('/alias', { status: 301, headers: { location: '/zebra' } });
    list('/zebra', '/tram', '/alias');
    expect((await collect(source)).tallies.erased).toBe(1);
    expect([await count('crossing'), await count('tram')]).toEqual([0, 1]);
    expect(await archive()).not.toContain('crossing');
    expect((await admin.refusal('POST /documents', { body: { url: erased.url, text: 'Again' } })).status).toBe(409);

    const sites = ['a.example.com', 'example.com', 'myexample.com'];
    const drafts = sites.flatMap((site) =>
      Array.from({ length: site === 'example.com' ? 1 : 260 }, () => ({ site, text: 'filler' })),
    );
    await addDocuments(store, drafts);
    for (const typed of ['com.cn', 'example.com/story/1', '']) {
      expect((await admin.refusal('POST /erasures', { body: { site: typed } })).status).toBe(400);
    }
    for (const typed of ['https://WWW.example.com/', '127.0.0.1']) {
      const { job } = await admin.call('POST /erasures', { body: { site: typed } });
      await vi.waitUntil(async () => (await store.jobs.get(job)).status === 'done', 15_000);
    }
    expect([await count('filler'), await count('tram'), await archive()]).toEqual([260, 0, '']);
    expect(await store.sources.list()).toEqual([]);
    expect(await addDocuments(store, [{ url: 'https://b.example.com/1', text: 'Late' }])).toEqual([0]);

    site.requests.length = 0;
    const again = await addSource(site.url('/feed'));
    expect((await collect(again)).error?.en).toContain('erased');
    expect(site.requests).toEqual([]);
    const { items } = await admin.call('GET /erasures');
    await admin.call('DELETE /erasures/{id}', { params: { id: items.at(-1)!.id } });
    await collect(again);
    expect([await count('crossing'), await count('tram')]).toEqual([0, 1]);
    expect(site.requests.map(({ path }) => path)).toContain('/tram');
  });

  test('lead images are real, kept, and go at their age like pages and documents', async () => {
    const store = await open();
    const { admin, context, addSource, collect, documents } = await startCollector(store);
    const site = await testSite({
      '/robots.txt': 'User-agent: *\nDisallow: /barred',
      '/a.jpg': GIF,
      '/barred.jpg': GIF,
      '/script.png': { headers: { 'content-type': 'image/png' }, body: '<svg><script>alert(1)</script></svg>' },
      '/huge.jpg': Buffer.concat([GIF, Buffer.alloc(6 << 20)]),
    });
    site.pages.set('/tram', articlePage('tram', `<meta property="og:image" content="${site.url('/a.jpg')}">`));
    await collect(await addSource(site.url('/tram'), { images: true }));
    await fetchImages(context);
    const others = await addDocuments(
      store,
      ['/a.jpg', '/script.png', '/huge.jpg', '/barred.jpg'].map((path) => ({ image: site.url(path), text: path })),
    );
    site.requests.length = 0;

    const view = (id: number) => admin.send('GET /documents/{id}/image', { params: { id } });
    const kept = await view(1);
    expect([kept.headers.get('content-type'), kept.headers.get('x-content-type-options')]).toEqual([
      'image/gif',
      'nosniff',
    ]);
    expect(Buffer.from(await kept.arrayBuffer())).toEqual(GIF);
    for (const _ of [1, 2])
      expect((await Promise.all(others.map(view))).map(({ status }) => status)).toEqual([200, 404, 404, 404]);
    expect(site.requests.map(({ path }) => path).sort()).toEqual(['/a.jpg', '/huge.jpg', '/script.png']);

    const counts = async () => {
      await applyRetention(store, context.signal);
      const use = await store.retention.diskUse();
      expect(use.bytes).toBeGreaterThan(use.pages.bytes);
      return [use.pages.count, use.images.count, use.documents.count];
    };
    await addDocuments(
      store,
      Array.from({ length: 210 }, () => ({ text: 'old', fetchedAt: Date.now() - 40 * DAY_MS })),
    );
    expect(await counts()).toEqual([1, 2, 215]);
    await admin.call('PUT /storage/retention', { body: { pages: 1, images: 1, documents: 30 } });
    expect(await counts()).toEqual([1, 2, 5]);
    expect(await admin.call('GET /storage')).toMatchObject({
      retention: { documents: 30 },
      use: { images: { count: 2 } },
    });
    // A negative age stands for time gone by, since the store's threads have their own clocks.
    await store.retention.set({ pages: -1, images: -1 });
    expect(await counts()).toEqual([0, 0, 5]);
    expect(await documents()).toHaveLength(5);
  });
});
