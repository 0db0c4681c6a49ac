import { addSources, collectNow } from '../../crawl/sources.ts';
import { tidyAddress } from '../../crawl/url.ts';
import { sleep } from '../../domain/async.ts';
import { type Message, messageOf } from '../../domain/problem.ts';
import type { Settings } from '../../domain/settings.ts';
import { type Source, TALLY_NAMES, type Tally } from '../../domain/source.ts';
import { say, showProgress, WrongCall } from '../terminal.ts';
import { untilInterrupted, withPipeline } from '../with-pipeline.ts';
import { withStore } from '../with-store.ts';

const POLL_MS = 200;

function summary(sources: Source[]): Message {
  const counts = (Object.keys(TALLY_NAMES) as Tally[])
    .map((name) => ({ name, count: sources.reduce((sum, { lastRun }) => sum + (lastRun?.tallies[name] ?? 0), 0) }))
    .filter(({ name, count }) => count || name === 'fetched' || name === 'stored');
  return {
    en: `${counts.map(({ name, count }) => `${count} ${TALLY_NAMES[name].en}`).join(', ')}.`,
    zh: `${counts.map(({ name, count }) => `${TALLY_NAMES[name].zh} ${count}`).join('，')}。`,
  };
}

export async function crawl(urls: string[], settings: Settings): Promise<void> {
  try {
    for (const url of urls) tidyAddress(url);
  } catch (error) {
    throw new WrongCall(messageOf(error));
  }
  const interrupted = untilInterrupted();
  const sources = await withStore(settings, (store) =>
    withPipeline({ store, settings, scheduled: false }, async (pipeline) => {
      const ids = [
        ...new Set(
          (
            await addSources(
              store,
              urls.map((url) => ({ url })),
            )
          ).map(({ id }) => id),
        ),
      ];
      await collectNow(store, ids);
      let current: Source[];
      let finished: number;
      do {
        await sleep(POLL_MS, interrupted);
        current = await store.sources.list(ids);
        finished = current.filter(({ lastRun }) => lastRun?.finishedAt).length;
        showProgress(finished, current.length, summary(current));
      } while (finished < current.length && !interrupted.aborted);
      await pipeline.drained(interrupted);
      return current;
    }),
  );

  const failures = sources.flatMap(({ url, lastRun }) => (lastRun?.error ? [{ url, ...lastRun.error }] : []));
  for (const { url, en, zh } of failures) say({ en: `${url}: ${en}`, zh: `${url}：${zh}` });
  if (failures.length < sources.length) say(summary(sources));
  if (interrupted.aborted)
    say({ en: 'Stopped. The same command goes on from here.', zh: '已停止。再次运行同一命令即可继续。' });
  if (failures.length === sources.length || interrupted.aborted) process.exitCode = 1;
}
