import { expect, onTestFinished, test } from 'vitest';
import { startCrawler } from '../../../test/support/crawler.ts';
import { addDocuments } from '../../../test/support/documents.ts';
import { startSite } from '../../../test/support/site.ts';
import { describeStores } from '../../../test/support/store.ts';
import { DAY_MS, MINUTE_MS } from '../../text/zone.ts';

describeStores('the usual of a new source', (open) => {
  test('comes from a backlog that does not thin out, and never serves alerts', async () => {
    const store = await open();
    const site = await startSite({ '*': '<rss><channel><title>News</title></channel></rss>' });
    onTestFinished(site.close);
    const crawler = await startCrawler(store);
    const daily = (days: number) => Array.from({ length: days }, (_, day) => day);

    async function lastHourOf(name: string, daysOld: number[], imports?: boolean) {
      const { id: sourceId } = await crawler.collect(site.url(`/${name}.xml`));
      const fetchedAt = (await store.sources.gaps([sourceId]))[0]!.until;
      const times = daysOld.map((days) => fetchedAt - days * DAY_MS - 10 * MINUTE_MS);
      const published = times.map((time) => `${new Date(time).toISOString().slice(0, 19)}Z`);
      await addDocuments(
        store,
        published.map((each) => ({ text: name, published: each, sourceId, fetchedAt })),
      );
      const selection = { sourceId: [sourceId], timezone: 'UTC', imports };
      return (await store.trends.of(selection, fetchedAt - 1)).lastHour;
    }

    expect(await lastHourOf('archive', daily(28))).toMatchObject({
      actual: { documents: 1 },
      usual: { documents: expect.closeTo(1) },
    });
    expect((await lastHourOf('short-feed', daily(9))).usual).toBeUndefined();
    expect((await lastHourOf('front-page', [...Array(40).fill(0), ...daily(21)])).usual).toBeUndefined();
    expect(await lastHourOf('alerts', daily(28), false)).toEqual(
      expect.not.objectContaining({ usual: expect.anything() }),
    );
  });
});
