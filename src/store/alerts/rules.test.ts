import { expect, test } from 'vitest';
import { openDesk } from '../../../test/support/desk.ts';
import { describeStores } from '../../../test/support/store.ts';
import { beginRuns } from '../../crawl/runs.ts';
import { PRIORITY } from '../../domain/task.ts';
import { checkSources, checkSurges } from '../../monitor/checks.ts';
import { HOUR_MS, MINUTE_MS } from '../../text/zone.ts';
import type { Store } from '../index.ts';

const FIRE = {
  title: '岚鹭S3在地库充电时起火，三车被烧毁',
  text: '今天上午，临澜市梧桐里小区地下车库一辆岚鹭S3在充电时起火，三辆汽车被烧毁，两人受伤。浓烟沿楼梯间蔓延，两百余名居民被紧急疏散。\n多名车主投诉岚鹭电池存在缺陷，消防部门正在调查起火原因。',
};
const ANGLES = [
  '物业经理回忆当时警报大作，保安逐层敲门',
  '保险公司派出理赔员，到场清点受损财物',
  '高校教授分析电芯隔膜，认为热失控难以避免',
  '隔壁商户被迫停业，店主担心货品熏坏',
];
const followUps = ANGLES.map((angle) => ({
  title: `岚鹭S3地库起火：${angle.slice(0, 8)}`,
  text: `梧桐里岚鹭S3起火事故造成损失。${angle}。地库充电起火让岚鹭S3遭到质疑。`,
}));

const ago = (ms: number) => `${new Date(Date.now() - ms).toISOString().slice(0, 19)}+00:00`;

/** Ends a run of the source, as the crawler would. */
async function finishRun(store: Store, id: number, failures = 0) {
  await beginRuns(store, await store.sources.list([id]), {});
  const run = (await store.sources.get(id)).lastRun!;
  await store.runs.finish([{ run, failures, intervalMs: HOUR_MS, nextRunAt: Date.now() + HOUR_MS }]);
  return run;
}

describeStores('alert rules', (open) => {
  async function setUp(settings = {}) {
    const store = await open();
    const desk = await openDesk(store);
    const monitor = await store.monitors.add({ name: '岚鹭', query: '岚鹭', ...settings });
    const said = async () => (await desk.alerts()).map(({ kind, level, severity }) => `${kind} ${level} ${severity}`);
    return { store, desk, monitor, said };
  }

  test('a document that is moved by hand takes along what was said of it', async () => {
    const { store, desk, said } = await setUp({ query: '两百余名居民' });
    const [id] = await desk.publish(FIRE);
    const [other] = await desk.publish(followUps[0]!);
    const [first] = await desk.alerts();
    await store.stories.move(other!, first!.story);
    const story = await store.stories.move(id!);
    expect(await desk.alerts()).toMatchObject([{ id: first!.id, story }]);

    await desk.publish({ ...FIRE, site: 'copy.example' });
    expect(await said()).toEqual(['negative 1 warning']);
  });

  test('a story alerts once, whatever its reprints and edits, and escalates by growth or tier', async () => {
    const { store, desk, said } = await setUp();
    const reprints = [1, 2, 3, 4, 5].map((n) => ({ ...FIRE, site: `copy${n}.example` }));
    const [original] = await desk.publish(
      { ...FIRE, key: 'fire', url: 'https://usual.example/1', published: ago(MINUTE_MS) },
      ...reprints,
    );
    await checkSurges(store, 'UTC');
    expect(await desk.alerts()).toMatchObject([
      {
        kind: 'negative',
        monitorName: '岚鹭',
        document: {
          id: original,
          title: FIRE.title,
          url: 'https://usual.example/1',
          excerpt: { text: expect.stringContaining('岚鹭') },
        },
        reach: { documents: 6, sites: 6, negative: 6 },
      },
    ]);
    await desk.publish({ ...FIRE, key: 'fire', text: `${FIRE.text}火已扑灭。` }, FIRE);
    expect(await said()).toEqual(['negative 1 warning']);

    const [top, second] = [await desk.addSource('top.example', 1), await desk.addSource('second.example', 2)];
    await desk.publish({ ...FIRE, sourceId: top, site: 'top.example' });
    await desk.publish({ ...FIRE, sourceId: second });
    expect(await said()).toEqual(['negative 1 warning', 'negative 2 critical']);
    expect((await desk.alerts())[1]?.reason.en).toContain('top.example');

    await desk.publish(...followUps.slice(0, 3));
    expect(await said()).toHaveLength(2);
    await desk.publish(followUps[3]!);
    expect((await desk.alerts()).slice(2)).toMatchObject([
      { level: 3, reason: { en: expect.stringContaining('from 1 to 5') } },
    ]);

    await checkSurges(store, 'UTC');
    await checkSurges(store, 'UTC');
    expect((await said()).slice(3)).toEqual(['hot 1 warning', 'focus 1 warning']);
  });

  test('what was said of a story follows it into a merge', async () => {
    const { store, desk, said } = await setUp();
    const [fire, other] = (await desk.publish(FIRE, {
      title: '市图书馆延长开放时间',
      text: '自习区今起开放至零点。',
    })) as [number, number];
    const [from, into] = (await store.documents.load([fire, other])).map(({ story }) => story!);
    await store.stories.merge(into!, [from!]);
    const [reprint] = await desk.publish(FIRE);
    expect((await store.documents.get(reprint!)).story).toBe(into);
    expect(await said()).toEqual(['negative 1 warning']);
    expect(await store.alerts.list({ story: into }, 9)).toHaveLength(1);
  });

  test('nothing alerts that is old, in passing, read again or muted', async () => {
    const { store, desk, monitor, said } = await setUp();
    const passing = { title: '车展开幕', text: `${'本届车展设有八个展馆，会期十天。'.repeat(12)}岚鹭也有展台。` };
    await desk.publish(
      { ...FIRE, published: ago(5 * HOUR_MS) },
      { title: '岚鹭门店地址', published: undefined },
      passing,
    );
    await desk.arrive([{ title: '岚鹭任命首席财务官' }], PRIORITY.bulk);
    await desk.settle();
    await store.monitors.update(monitor.id, { muted: true });
    await desk.publish({ title: '岚鹭参加招聘会' });
    expect(await desk.matched(monitor.id)).toHaveLength(5);
    expect(await said()).toEqual([]);

    await store.monitors.update(monitor.id, { muted: false, rules: { match: { prominentOnly: false } } });
    await desk.publish(passing);
    expect(await said()).toEqual(['match 1 info']);
  });

  test('a fresh document still alerts if bulk work queues it again before its turn', async () => {
    const { desk, said } = await setUp();
    await desk.arrive([{ ...FIRE, key: 'fire' }]);
    await desk.arrive([{ ...FIRE, key: 'fire', text: `${FIRE.text}火已扑灭。` }], PRIORITY.bulk);
    await desk.settle();
    expect(await said()).toEqual(['negative 1 warning']);
  });

  test('a burst alerts once, and again only when it has tripled', async () => {
    const { store, desk, said } = await setUp({
      rules: { match: { on: false }, hot: { on: false }, focus: { on: false } },
    });
    const notes = (count: number) => Array.from({ length: count }, () => ({ title: '岚鹭参加招聘会' }));
    await desk.publish({ title: '本周天气', published: ago(200 * HOUR_MS) });
    for (const count of [7, 1, 15, 1]) {
      await desk.publish(...notes(count));
      await checkSurges(store, 'UTC');
    }
    expect(await said()).toEqual(['burst 1 warning', 'burst 2 critical']);
    expect((await desk.alerts()).map(({ reach }) => reach?.documents)).toEqual([8, 24]);
  });

  test('a crisis hurries its sources and sums up each hour', async () => {
    const { store, desk, monitor } = await setUp({
      crisis: true,
      rules: { match: { on: false }, negative: { on: false } },
    });
    const [giving, idle] = [await desk.addSource('giving.example'), await desk.addSource('idle.example')];
    const { startedAt } = await finishRun(store, giving);
    await finishRun(store, idle);
    const [fire] = await desk.publish({ ...FIRE, sourceId: giving }, { title: '岚鹭参加招聘会' });
    await store.rules.crises(Date.now());
    const [hurried, left] = await store.sources.list([giving, idle]);
    expect(hurried?.nextRunAt).toBe(startedAt + MINUTE_MS);
    expect(left?.nextRunAt).toBeGreaterThan(startedAt + 30 * MINUTE_MS);

    for (const hours of [1, 1.5, 4]) await store.rules.crises(Date.now() + hours * HOUR_MS);
    await store.monitors.update(monitor.id, { crisis: false });
    await store.rules.crises(Date.now() + 9 * HOUR_MS);
    expect(await desk.alerts()).toMatchObject([
      { kind: 'summary', severity: 'warning', reach: { documents: 2, negative: 1 }, document: { id: fire } },
      { kind: 'summary', reason: { en: 'Nothing new matched in the last 3 hours.' } },
    ]);
  });

  test('sources that fail are told of once, together, and not by every monitor', async () => {
    const { store, desk } = await setUp();
    await store.monitors.add({ name: 'Another', query: 'another' });
    for (const host of ['a.example', 'b.example']) await finishRun(store, await desk.addSource(host), 2);
    await checkSources(store);
    await checkSources(store);
    expect(await desk.alerts()).toMatchObject([
      { kind: 'source', sources: [{ name: 'a.example' }, { name: 'b.example' }] },
    ]);
  });
});
