import { sleep } from '../../src/domain/async.ts';
import { openStore } from '../../src/store/index.ts';
import { BAD_NEWS, BRAND, startBadNews } from '../../test/support/bad-news.ts';
import { startChannels } from '../../test/support/channels.ts';
import { runCli, spawnCli } from '../../test/support/cli.ts';
import { type Benchmark, type Figure, withFolder } from './harness.ts';

const TARGET_MS = 2000;
const PATIENCE_MS = 60_000;

/** From the fetch of a negative article to its arrival in the last of seven channels: as `start` begins, and later. */
export const alerts: Benchmark = () =>
  withFolder(async (data) => {
    const [news, standIns, store] = await Promise.all([startBadNews(), startChannels(), openStore({ data })]);
    const channels = await Promise.all(Object.values(standIns.channels).map((each) => store.channels.add(each)));
    await store.monitors.add({ name: BRAND, query: BRAND, channelIds: channels.map(({ id }) => id) });
    const env = { CAIFENG_DATA: data, CAIFENG_DELAY: '0', CAIFENG_ALLOW_NETWORK: '127.0.0.0/8' };
    const server = spawnCli(['start', '--port', '0'], env);

    async function time(name: string, story: 0 | 1): Promise<Figure> {
      const since = Date.now();
      const arrivals = (): number[] =>
        [...standIns.accepted, ...standIns.mails].flatMap(({ at }) => (at > since ? at : []));
      news.publish(BAD_NEWS[story]);
      await runCli(['source', 'add', `${news.feed}?round=${story}`], env);
      while (arrivals().length < channels.length && Date.now() < since + PATIENCE_MS) await sleep(50);
      const fetchedAt = news.requests.find(({ path, at }) => at > since && path.startsWith('/news/'))?.at ?? 0;
      const [alert] = await store.alerts.list({}, 1);
      const last = Math.max(...arrivals());
      return {
        name,
        measured: `${last - fetchedAt} ms, ${last - (alert?.raisedAt ?? 0)} of them in delivery; ${arrivals().length} messages`,
        target: `under ${TARGET_MS} ms; ${channels.length} messages`,
        met: last - fetchedAt < TARGET_MS && arrivals().length === channels.length,
      };
    }

    try {
      return [await time('Fetch to arrival, first alert', 0), await time('Fetch to arrival, second alert', 1)];
    } finally {
      server.child.kill();
      await server.exited;
      await Promise.all([news.close(), standIns.close(), store.close()]);
    }
  });
