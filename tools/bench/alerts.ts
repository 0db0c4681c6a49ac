import { openStore } from '../../src/store/index.ts';
import { BAD_NEWS, BRAND, startBadNews } from '../../test/support/bad-news.ts';
import { startChannels } from '../../test/support/channels.ts';
import { type Benchmark, CLI, measure, withFolder } from './harness.ts';

const TARGET_MS = 2000;

/** From the fetch of a negative article to its arrival in the last of seven channels, in a process that has just begun. */
export const alerts: Benchmark = () =>
  withFolder(async (data) => {
    const [news, standIns] = await Promise.all([startBadNews(), startChannels()]);
    try {
      const store = await openStore({ data });
      const channels = await Promise.all(Object.values(standIns.channels).map((each) => store.channels.add(each)));
      await store.monitors.add({ name: BRAND, query: BRAND, channelIds: channels.map(({ id }) => id) });
      await store.close();
      news.publish(BAD_NEWS[0]);
      await measure(CLI, ['crawl', '--data', data, '--delay', '0', '--allow-network', '127.0.0.0/8', news.feed]);
      const fetchedAt = news.requests.find(({ path }) => path.startsWith('/news/'))?.at ?? 0;
      const arrivals = [...standIns.accepted, ...standIns.mails].map(({ at }) => at - fetchedAt);
      const last = Math.max(...arrivals);
      return [
        {
          name: 'Messages',
          measured: `${arrivals.length} to ${channels.length} channels`,
          met: arrivals.length === channels.length,
        },
        {
          name: 'Fetch to arrival',
          measured: `${Math.min(...arrivals)} to ${last} ms`,
          target: `under ${TARGET_MS} ms`,
          met: last < TARGET_MS,
        },
      ];
    } finally {
      await Promise.all([news.close(), standIns.close()]);
    }
  });
