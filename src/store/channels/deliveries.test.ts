import { expect, test } from 'vitest';
import { describeStores } from '../../../test/support/store.ts';
import type { Severity } from '../../domain/alert.ts';
import type { Fault, Outcome } from '../../domain/channel.ts';
import type { DeliverySettings } from '../../domain/monitor.ts';
import { DAY_MS, HOUR_MS } from '../../text/zone.ts';
import type { Store } from '../index.ts';
import { leavesAt } from './timing.ts';

const message = { en: 'why', zh: '原因' };
const failure = (cause: Fault['cause'], waitMs?: number): Outcome => ({ sent: false, cause, message, waitMs });
const at = (time: string) => Date.parse(`2024-03-${time}+08:00`);

test('digests and quiet hours follow the local clock', () => {
  const leaves = (
    delivery: Partial<DeliverySettings>,
    raised: string,
    now = raised,
    severity: Severity = 'info',
    crisis = false,
  ) =>
    leavesAt(
      { crisis, delivery: { minSeverity: 'info', ...delivery } },
      { severity, raisedAt: at(raised) },
      'Asia/Shanghai',
      at(now),
    );
  const quietHours = { from: '22:00', to: '07:00' };
  expect(leaves({ quietHours }, '05T21:59')).toBe(at('05T21:59'));
  expect(leaves({ quietHours }, '05T22:00')).toBe(at('06T07:00'));
  expect(leaves({ quietHours }, '05T12:00', '06T03:00')).toBe(at('06T07:00'));
  expect(leaves({ quietHours }, '05T23:00', '06T07:00')).toBe(at('06T07:00'));
  expect(leaves({ quietHours }, '05T23:00', '05T23:00', 'critical')).toBe(at('05T23:00'));
  expect(leaves({ quietHours, holdCritical: true }, '05T23:00', '05T23:00', 'critical')).toBe(at('06T07:00'));
  expect(leaves({ digest: { every: 'hour' } }, '05T10:20')).toBe(at('05T11:00'));
  expect(leaves({ digest: { every: 'hour' }, quietHours }, '05T21:20')).toBe(at('06T07:00'));
  expect(leaves({ digest: { every: 'day' } }, '05T10:20')).toBe(at('06T09:00'));
  expect(leaves({ digest: { every: 'day' } }, '05T10:20', '09T15:00')).toBe(at('09T15:00'));
  expect(leaves({ digest: { every: 'day' } }, '05T10:20', '05T10:20', 'info', true)).toBe(at('05T10:20'));
  expect(leaves({ digest: { every: 'week', weekday: 5, at: '18:00' } }, '05T10:20')).toBe(at('08T18:00'));
});

async function setUp(store: Store, delivery: DeliverySettings = { minSeverity: 'info' }) {
  const { id } = await store.channels.add({ kind: 'wecom', url: 'https://chat.example/?key=1' });
  const monitor = await store.monitors.add({ name: 'm', query: 'm', channelIds: [id, 999], delivery });
  const raise = (severity: Severity = 'warning', kind: 'burst' | 'summary' = 'burst') =>
    store.alerts.raise([{ monitorId: monitor.id, kind, severity, level: 1, reason: message }]);
  const claim = async () => (await store.tasks.claim('worker', 'deliver', 1))[0];
  /** One round of the stage, as if it were `now`. */
  async function deliver(now = Date.now(), outcome: Outcome = { sent: true }) {
    const { token = '', id: taskId = 0 } = (await claim()) ?? {};
    const task = { id: taskId, token, ref: id, priority: 0, attempts: 0 } as const;
    const taken = await store.deliveries.take(task, 'UTC', now);
    if (taken) await store.deliveries.finish(task, taken, outcome, now);
    return taken?.parcel;
  }
  return { id, monitor, raise, claim, deliver };
}

describeStores('deliveries', (open) => {
  test('a channel has one sender, and what is raised meanwhile follows as one message', async () => {
    const store = await open();
    const { raise, claim, deliver } = await setUp(store, { minSeverity: 'warning' });
    await raise('info');
    expect(await claim()).toBeUndefined();
    await raise('info', 'summary');
    const task = (await claim())!;
    const taken = (await store.deliveries.take(task, 'UTC', Date.now()))!;
    await Promise.all([raise(), raise('critical'), raise()]);
    expect(await claim()).toBeUndefined();
    await store.deliveries.finish(task, taken, { sent: true }, Date.now());
    expect((await deliver())?.alerts.map(({ severity }) => severity)).toEqual(['critical', 'warning', 'warning']);
    expect(await claim()).toBeUndefined();
  });

  test('a failure is visible, is waited out, and loses nothing; refused content goes bare', async () => {
    const store = await open();
    const { id, raise, deliver } = await setUp(store);
    await raise();
    const now = Date.now();
    const failed = await deliver(now, failure('outage', HOUR_MS));
    await raise();
    expect(await deliver()).toBeUndefined();
    expect((await store.channels.get(id)).health).toMatchObject({
      state: 'failing',
      waiting: 2,
      nextAt: now + HOUR_MS,
    });
    expect(await store.deliveries.list({ state: ['failing'] }, 9)).toMatchObject([{ error: message }, { attempts: 1 }]);
    await store.channels.retry(id);
    expect((await deliver(Date.now(), failure('content')))?.deliveryIds).toEqual([...failed!.deliveryIds, 2]);
    expect(await deliver(Date.now(), failure('content'))).toMatchObject({ bare: true });
    expect(await deliver()).toBeUndefined();
    await store.channels.retry(id);
    expect(await deliver()).toMatchObject({ bare: false, counts: { warning: 2 } });
    expect((await store.channels.get(id)).health).toMatchObject({ state: 'working', waiting: 0 });
  });

  test('a digest waits, until its time or until it is switched off', async () => {
    const store = await open();
    const { monitor, raise, deliver } = await setUp(store, { minSeverity: 'info', digest: { every: 'week' } });
    await Promise.all([raise(), raise()]);
    expect(await deliver()).toBeUndefined();
    await raise('critical');
    expect((await deliver())?.alerts).toHaveLength(1);
    await store.monitors.update(monitor.id, { delivery: { minSeverity: 'info' } });
    expect((await deliver())?.alerts).toHaveLength(2);
  });

  test('after sleep, alerts wait until collection has caught up', async () => {
    const store = await open();
    const { id, raise, deliver } = await setUp(store);
    await store.deliveries.stayAwake(Date.now() - DAY_MS);
    await raise();
    expect(await deliver()).toBeUndefined();
    await raise();
    await store.channels.retry(id);
    expect((await deliver(Date.now() + 5000))?.alerts).toHaveLength(2);
  });

  test('channels with one address share its rate limit, and a notice keeps its files', async () => {
    const store = await open();
    const [{ id }, twin] = [
      await setUp(store),
      await store.channels.add({ kind: 'wecom', url: 'https://chat.example/?key=1' }),
    ];
    const now = Date.now();
    const turns = await Promise.all(
      Array.from({ length: 24 }, (_, n) => store.channels.beginTest(n % 2 ? id : twin.id, now)),
    );
    expect(turns.filter(({ turn }) => turn === now)).toHaveLength(20);

    const email = await store.channels.add({
      kind: 'email',
      mail: { host: 'mail.example', from: 'a@a.example', to: ['b@a.example'] },
    });
    const attachments = [{ name: 'a.html', type: 'text/html', bytes: new Uint8Array([0, 255]) }];
    await store.deliveries.post([email.id], { title: message, lines: [], attachments });
    const [task] = await store.tasks.claim('worker', 'deliver', 1);
    const taken = await store.deliveries.take(task!, 'UTC', Date.now());
    expect([...taken!.parcel.notice!.attachments![0]!.bytes]).toEqual([0, 255]);
  });
});
