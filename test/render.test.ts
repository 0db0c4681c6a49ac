import { expect, test } from 'vitest';
import { startCollector, testSite } from './support/collector.ts';
import { needChromium } from './support/programs.ts';
import { articlePage } from './support/services.ts';
import { testStore } from './support/store.ts';

const DELAY_MS = 300;

test.skipIf(!needChromium())(
  'a rendered source gives what its scripts wrote, under robots.txt and the delay',
  async () => {
    const { addSource, collect, documents } = await startCollector(await testStore(), { delay: DELAY_MS });
    const site = await testSite({
      '/robots.txt': 'User-agent: *\nDisallow: /barred',
      '/story':
        '<html><body><div id="app"></div><script src="/barred.js"></script><script src="/app.js"></script></body></html>',
      '/app.js': {
        headers: { 'content-type': 'text/javascript' },
        body: `fetch('/text').then((reply) => reply.text()).then((html) => { document.body.innerHTML = html; })`,
      },
      '/text': articlePage('tram'),
    });

    await collect(await addSource(site.url('/story'), { render: true }));
    expect(await documents()).toMatchObject([{ title: 'The new tram is ready' }]);
    expect(site.requests.map(({ path }) => path)).toEqual(['/robots.txt', '/story', '/app.js', '/text']);
    expect(site.requests.at(-1)!.at - site.requests[0]!.at).toBeGreaterThanOrEqual(3 * DELAY_MS);
  },
);
