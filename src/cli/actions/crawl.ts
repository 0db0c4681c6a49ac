import { collectNow } from '../../crawl/sources.ts';
import { sleep } from '../../domain/async.ts';
import { about, type Message } from '../../domain/problem.ts';
import type { Settings } from '../../domain/settings.ts';
import { type Source, TALLY_NAMES, type Tally } from '../../domain/source.ts';
import { withoutLogin } from '../../net/credentials.ts';
import { formatInstant } from '../../text/zone.ts';
import { addWith, checkAddresses, editOf } from '../source-changes.ts';
import type { SourceFlags } from '../source-flags.ts';
import { say, showProgress } from '../terminal.ts';
import { untilInterrupted, withPipeline } from '../with-pipeline.ts';
import { withStore } from '../with-store.ts';

/** Each look reads every source, so with more of them than this it comes less often. */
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

/** What the runs left undone, and how to go on. */
function leftovers(sources: Source[], timezone: string): Message[] {
  return sources.flatMap(({ url, lastRun }) => {
    const { held = 0, deferred = 0, until = 0 } = lastRun?.left ?? {};
    const time = formatInstant(timezone, until);
    const beyond = {
      en: `${url}: ${held} more addresses are beyond this run's budget. The same command goes on from here.`,
      zh: `${url}：还有 ${held} 个地址超出本次采集的限额，再次运行同一命令即可继续。`,
    };
    const waiting = {
      en: `${url}: ${deferred} ${deferred === 1 ? 'address waits' : 'addresses wait'} for a retry, due at ${time}.`,
      zh: `${url}：有 ${deferred} 个地址等待重试，时间为 ${time}。`,
    };
    return [...(held ? [beyond] : []), ...(deferred ? [waiting] : [])];
  });
}

export async function crawl(urls: string[], flags: SourceFlags, settings: Settings): Promise<void> {
  checkAddresses(urls);
  const edit = await editOf(flags);
  const interrupted = untilInterrupted();
  const sources = await withStore({ ...settings, readers: 1 }, async (store) => {
    const ids = [...new Set((await addWith(store, urls, edit, settings.timezone)).map(({ id }) => id))];
    return withPipeline({ store, settings, scheduled: false }, async (pipeline) => {
      await collectNow(store, ids);
      let open: number;
      do {
        await sleep(Math.max(POLL_MS, ids.length), interrupted);
        open = await store.runs.countOpen(ids);
        if (process.stderr.isTTY) showProgress(ids.length - open, ids.length, summary(await store.sources.list(ids)));
      } while (open && !interrupted.aborted);
      const ended = await store.sources.list(ids);
      await pipeline.drained(interrupted);
      // What is said of them may end in a log.
      return ended.map((source) => ({ ...source, url: withoutLogin(source.url) }));
    });
  });

  const failures = sources.flatMap(({ url, lastRun }) => (lastRun?.error ? [about(url, lastRun.error)] : []));
  for (const message of [...failures, ...leftovers(sources, settings.timezone)]) say(message);
  if (failures.length < sources.length) say(summary(sources));
  if (interrupted.aborted)
    say({ en: 'Stopped. The same command goes on from here.', zh: '已停止。再次运行同一命令即可继续。' });
  if (failures.length === sources.length || interrupted.aborted) process.exitCode = 1;
}
