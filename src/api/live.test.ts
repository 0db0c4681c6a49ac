import { expect, test } from 'vitest';
import { onOneStore } from '../../test/support/api.ts';
import { addSources } from '../crawl/sources.ts';
import type { LiveEvent } from './live.ts';

const startApi = onOneStore();

/** `events` grows as they come, and `ended` settles when the server ends the stream. */
function listenTo(response: Response) {
  const events: LiveEvent[] = [];
  const ended = (async () => {
    let rest = '';
    for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
      const blocks = (rest + text).split('\n\n');
      rest = blocks.pop()!;
      events.push(...blocks.flatMap((block) => (block.startsWith('data: ') ? [JSON.parse(block.slice(6))] : [])));
    }
  })();
  return { events, ended };
}

test('a flood of changes arrives as a few small events that count them all', async () => {
  const api = await startApi();
  const { events, ended } = listenTo(await (await api.as('viewer')).send('GET /events'));
  const started = Date.now();
  await Promise.all(
    Array.from({ length: 300 }, (_, n) => addSources(api.store, [{ url: `https://news.example/${n}` }])),
  );
  await expect.poll(() => events.reduce((sum, event) => sum + event.count, 0)).toBe(300);
  expect(events.length).toBeLessThanOrEqual(2 + (Date.now() - started) / 1000);
  expect(events.every((event) => event.type === 'sources' && event.ids.length <= 100)).toBe(true);
  expect(events.at(-1)?.ids.at(-1)).toBe((await api.store.sources.list()).at(-1)?.id);
  await api.close();
  await ended;
});

test.each(['session', 'token'] as const)('it ends, and tells no more, once its %s is revoked', async (kind) => {
  const api = await startApi();
  const viewer = await api.as('viewer', kind);
  const { events, ended } = listenTo(await viewer.send('GET /events'));
  const [credential] = await api.store.credentials.list({ userId: viewer.user.id });
  await api.store.credentials.revoke(kind, credential!.id);
  await addSources(api.store, [{ url: 'https://news.example/' }]);
  await ended;
  expect(events).toEqual([]);
});

test('a user has a limited number of streams, and gets back those that were left', async () => {
  const viewer = await (await startApi()).as('viewer');
  const streams = await Promise.all(Array.from({ length: 32 }, () => viewer.send('GET /events')));
  expect(await viewer.refusal('GET /events')).toMatchObject({ status: 429 });
  await streams.pop()?.body?.cancel();
  await expect.poll(async () => (await viewer.send('GET /events')).status).toBe(200);
});
