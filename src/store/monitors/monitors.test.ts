import { expect, test } from 'vitest';
import { openDesk } from '../../../test/support/desk.ts';
import { describeStores } from '../../../test/support/store.ts';
import { shareOfVoice } from '../../monitor/voice.ts';
import { classifyStage } from '../../pipeline/stages/classify.ts';

const timezone = 'UTC';
const FILLER = '今天天气晴朗，市民纷纷出门散步。'.repeat(12);

const COMPANY = [
  '发布新款手机，芯片性能提升',
  '手机出货量公布，芯片供应稳定',
  '新手机开售，屏幕和芯片升级',
  '公司财报显示手机业务营收增长',
  '手机系统更新，相机算法调整',
  '董事长谈手机芯片研发',
  '平板与手机同场发布',
  '手机门店开到欧洲，公司扩大渠道',
  '折叠屏手机亮相，屏幕更薄',
  '公司为手机工厂招募芯片工程师',
  '旧手机可折价换新，门店排队',
];
const GRAIN = [
  '熬粥的做法，先洗净再下锅',
  '和南瓜一起下锅煮粥',
  '红枣粥养胃，小火慢熬',
  '杂粮饭的做法，下锅前浸泡',
  '谷子丰收，农户晾晒杂粮',
  '锅巴的做法，杂粮蒸熟',
  '山药粥的做法，小火煮',
  '煮粥时加几颗红枣',
  '发糕的做法，磨粉后蒸熟',
  '海参粥小火熬一个钟头',
  '南瓜杂粮糊的做法，煮到浓稠',
];

describeStores('monitors', (open) => {
  test('history and arrivals give the same matches, and counts, lists and share of voice agree', async () => {
    const store = await open();
    const desk = await openDesk(store);
    const texts = [
      { title: '小米发布新手机', text: '小米今天发布了新手机。' },
      { title: '早餐', text: '小米粥最养胃。' },
      { title: '华为被罚款', text: `华为因虚假宣传被罚款，遭到消费者投诉。${FILLER}小米也在会场。` },
    ];
    const history = await desk.publish(...texts);
    const rivals = [{ name: '华为', query: '华为' }];
    const { id: monitor, fillJob } = await store.monitors.add({
      name: '小米',
      query: '小米',
      masks: ['小米粥'],
      rivals,
    });
    await desk.settle();
    expect(await store.jobs.get(fillJob!)).toMatchObject({ status: 'done', done: 3 });
    expect(await desk.alerts()).toEqual([]);
    const live = await desk.publish(...texts);

    expect(await desk.matched(monitor)).toEqual([history[0], history[2], live[0], live[2]]);
    expect(await desk.matched(monitor, { prominent: true })).toEqual([history[0], live[0]]);
    expect(await desk.matched(monitor, { sentiment: ['negative'] })).toEqual([]);
    expect(await desk.matched(monitor, { rival: 1, sentiment: ['negative'] })).toEqual([history[2], live[2]]);
    expect(await desk.matched(monitor, { query: '手机' })).toEqual([history[0], live[0]]);
    const { items } = await store.search.list({ monitor, timezone }, { order: 'oldest', limit: 1 });
    expect(items[0]).toMatchObject({ titleHighlights: [{ start: 0, end: 2 }], standing: { prominent: true } });
    expect(await shareOfVoice(store, { monitor, timezone }, 'day')).toMatchObject([
      { name: '小米', count: 4, share: 4 / 6, tones: { negative: 0 }, series: [{ count: 4 }] },
      { name: '华为', rival: 1, count: 2, tones: { negative: 2 } },
    ]);
    await expect(desk.matched(monitor, { rival: 2 })).rejects.toThrow('no such rival');

    await store.monitors.update(monitor, { query: '手机 OR 早餐', rivals: [] });
    await desk.settle();
    expect(await desk.matched(monitor)).toEqual([history[0], history[1], live[0], live[1]]);
    await store.monitors.remove(monitor);
    await desk.settle();
    await expect(desk.matched(monitor)).rejects.toThrow('no such monitor');
  });

  test('matches follow edits, tags and changes to sources, and what analysts said survives', async () => {
    const store = await open();
    const desk = await openDesk(store);
    const sourceId = await desk.addSource('wire.example');
    const add = async (query: string, sourceIds: number[] = []) =>
      (await store.monitors.add({ name: `${query} ${sourceIds}`, query, sourceIds })).id;
    const [acme, scoped, tagged, top] = [
      await add('Acme'),
      await add('Acme', [sourceId]),
      await add('tag:legal'),
      await add('tier:1'),
    ];
    const [first, second] = (await desk.publish(
      { text: 'Acme opens a shop.' },
      { text: 'A firm opens a plant.', sourceId },
    )) as [number, number];
    expect([await desk.matched(acme), await desk.matched(scoped)]).toEqual([[first], []]);

    await store.annotations.set(acme, [first], { pinned: true, sentiment: 'negative', note: 'See legal' }, 'lin');
    await store.documents.edit(second, { text: 'Acme opens a plant.' }, timezone);
    await store.tags.change([first], ['Legal'], []);
    await store.sources.update(sourceId, { tier: 1 });
    await desk.settle();
    expect(await Promise.all([acme, scoped, tagged, top].map((id) => desk.matched(id)))).toEqual([
      [first, second],
      [second],
      [first],
      [second],
    ]);
    expect(await desk.matched(acme, { view: 'pinned', sentiment: ['negative'] })).toEqual([first]);

    await store.annotations.set(acme, [second], { excluded: true }, 'lin');
    await store.monitors.update(acme, { query: 'Acme OR Globex' });
    await store.documents.edit(first, { text: 'A firm opens a shop.' }, timezone);
    await desk.settle();
    expect([await desk.matched(acme), await desk.matched(acme, { view: 'excluded' })]).toEqual([[], [second]]);
    await expect(store.annotations.set(acme, [first], { pinned: true }, 'lin')).rejects.toThrow('not one of');
  });

  test('a monitor that changes while a document is being classified loses neither the match nor the alert', async () => {
    const store = await open();
    const desk = await openDesk(store);
    const { id } = await store.monitors.add({ name: 'Acme', query: 'Acme' });
    const ids = await desk.arrive([{ title: 'Acme opens a shop' }, { title: 'Globex hires a chief' }]);
    const { pool } = desk.context;
    const run: typeof pool.run = async (name, ...args) => {
      const analyses = await pool.run(name, ...args);
      await store.monitors.update(id, { query: 'Acme OR Globex' });
      while (await desk.step('job'));
      return analyses;
    };
    await classifyStage({ ...desk.context, pool: { ...pool, run } }).handle(
      await store.tasks.claim('desk', 'classify', 9),
    );
    await desk.settle();
    expect(await desk.matched(id)).toEqual(ids);
    expect((await desk.alerts()).map(({ document }) => document?.id).sort()).toEqual(ids);
  });

  test('a relevance filter is switched on only if it passes, and hides without losing', async () => {
    const store = await open();
    const desk = await openDesk(store);
    const { id } = await store.monitors.add({ name: '小米', query: '小米' });
    // Years apart, so that each is a story of its own.
    const drafts = (texts: string[]) =>
      texts.map((text, i) => ({ text: `小米${text}。`, published: `${2010 + i}-01-01` }));
    const [company, grain] = [await desk.publish(...drafts(COMPANY)), await desk.publish(...drafts(GRAIN))];
    const mark = (ids: number[], relevant: boolean) => store.annotations.set(id, ids, { relevant }, 'lin');

    await mark([...company.slice(0, 6), ...grain.slice(0, 5)], true);
    await mark([...company.slice(6), ...grain.slice(5, 10)], false);
    expect((await store.relevance.toMark(id, 5)).map(({ document }) => document.id)).toEqual([grain[10]]);
    await desk.train();
    expect((await store.monitors.get(id)).filter).toMatchObject({
      passed: false,
      recall: expect.any(Number),
      relevant: 11,
      irrelevant: 10,
    });

    await mark(company, true);
    await mark(grain.slice(0, 10), false);
    await desk.train();
    expect((await store.monitors.get(id)).filter).toMatchObject({ passed: true, baseline: 11 / 21 });
    const [phone, porridge] = await desk.publish({ text: '小米手机换了芯片。' }, { text: '小米下锅，小火煮成粥。' });
    expect(await desk.matched(id)).toEqual([...company, phone]);
    expect(await desk.matched(id, { view: 'filtered' })).toEqual([...grain, porridge]);
    expect((await desk.alerts()).map(({ document }) => document?.id)).toEqual([phone]);

    await store.monitors.update(id, { filtering: false });
    await desk.settle();
    expect(await desk.matched(id, { view: 'filtered' })).toEqual(grain.slice(0, 10));
  });

  test('its own sources follow its keywords, and one that a user added is left alone', async () => {
    const store = await open();
    const desk = await openDesk(store);
    await store.sources.add([{ key: 'social:acme, "acme corp"', url: 'social:Acme, "Acme Corp"' }]);
    const urls = async () => (await store.sources.list()).slice(1).map(({ url }) => url);
    const { id } = await store.monitors.add({
      name: 'Acme',
      query: '(Acme OR "Acme Corp") -game',
      discover: ['search', 'social'],
    });
    await desk.settle();
    expect(await urls()).toEqual(['social:Acme, "Acme Corp"', 'search:Acme, "Acme Corp"']);
    await store.monitors.update(id, { query: 'recall Acme', discover: ['search'] });
    await desk.settle();
    expect(await urls()).toEqual(['social:Acme, "Acme Corp"', 'search:Acme recall']);
    await store.monitors.remove(id);
    expect(await urls()).toEqual(['social:Acme, "Acme Corp"']);
  });
});
