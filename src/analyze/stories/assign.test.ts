import { expect, test } from 'vitest';
import { report, words } from '../../../test/support/events.ts';
import type { Newcomer } from '../../domain/grouping.ts';
import { segmentDocument } from '../../text/segment.ts';
import { assign, standing } from './assign.ts';
import { catchUp, createMemory, MERGE_PERIOD, propose } from './memory.ts';
import { profileOf } from './profile.ts';

interface Text {
  title?: string;
  text: string;
  published?: string;
  fresh?: boolean;
}

function newcomers(texts: Text[], from = 1): Newcomer[] {
  return texts.map(({ fresh = false, ...each }, at) => {
    const published = each.published ? Date.parse(each.published) : undefined;
    return {
      id: from + at,
      profile: profileOf(segmentDocument(each), each.text),
      published,
      fetchedAt: published ?? 0,
      fresh,
    };
  });
}

const place = (texts: Text[]) => assign(createMemory(), newcomers(texts)).placements;
const storiesOf = (texts: Text[]) => place(texts).map(({ story }) => story);
const strangers = (count: number) => Array.from({ length: count }, (_, at) => report(500 + at, 1));
const stream = Array.from({ length: 120 }, (_, at) => report((at * 7) % 20, at));

test('reports of an event come together, but not across years', () => {
  const texts = [report(1, 1), report(2, 1), report(1, 2), report(2, 2), report(1, 3, '2029-03-05')];
  expect(storiesOf(texts)).toEqual([1, 2, 1, 2, 3]);
});

test('Chinese reports need more than a subject in common', () => {
  const published = '2024-03-05';
  const texts = [
    { title: '苏州化工厂发生爆炸', text: '苏州吴江一家化工厂凌晨爆炸，消防部门赶到现场，三名工人受伤。' },
    { title: '兰州一家书店重新开业', text: '兰州的老书店装修以后重新开业，不少读者一早就来排队。' },
    { title: '吴江化工厂爆炸原因查明', text: '苏州市通报，吴江化工厂爆炸由管道泄漏引起，受伤工人已出院。' },
  ];
  expect(storiesOf(texts.map((text) => ({ ...text, published })))).toEqual([1, 2, 1]);
});

test('a document with no words still gets a story of its own', () => {
  expect(storiesOf([{ text: '!!!' }, { text: '' }, report(1, 1)])).toEqual([1, 2, 3]);
});

test('keywords are spelt as written, and counted', () => {
  const [placed] = place([
    { title: 'Lanlu recalls saloons', text: 'Lanlu said it was recalling the saloons. Lanlu apologised.' },
  ]);
  expect(placed?.keywords).toEqual(
    expect.arrayContaining([
      { word: 'lanlu', count: 3 },
      { word: 'recalls', count: 2 },
    ]),
  );
});

test('a trimmed or padded copy is one, but a quotation, a short post or a shared notice is not', () => {
  const body = words(1, 150);
  const notice =
    'This content is for subscribers only. Please sign in or choose one of our plans to continue reading, and enjoy unlimited access on every device that you own, with our daily newsletter.';
  const placements = place([
    { text: body.join(' ') },
    { title: 'A new headline', text: body.slice(30, 100).join(' ') },
    { text: [...words(2, 30), ...body, ...words(3, 40)].join(' ') },
    { text: [...words(4, 200), ...body.slice(0, 25)].join(' ') },
    { text: 'Thanks for sharing!' },
    { text: 'Thanks for sharing!' },
    { title: 'Ferry strike ends', text: notice },
    { title: 'Mayor opens bridge', text: notice },
  ]);
  expect(placements.filter(({ copyOf }) => copyOf).map(({ id }) => id)).toEqual([2, 3]);
});

test('a story that began as two is mended, and the older id stays', () => {
  const [left, right] = [words(1, 30), words(2, 30)];
  const both = (n: number) => ({
    text: [...left, ...right]
      .toSorted()
      .toSpliced(n, 20)
      .filter((_, at) => at % 5 !== n)
      .join(' '),
  });
  const memory = createMemory();
  const texts = [{ text: left.join(' ') }, { text: right.join(' ') }, both(0), both(1), both(2)];
  expect(assign(memory, newcomers(texts)).head.lastStory).toBe(2);
  expect(assign(memory, newcomers(strangers(MERGE_PERIOD), 6)).merges).toHaveLength(1);
});

test('neither batches nor a restart change a result', () => {
  const all = newcomers(stream);
  let memory = createMemory();
  const redirects = new Map<number, number>();
  const frequencies: ReturnType<typeof assign>['frequencies'][] = [];
  const stories = all.flatMap((newcomer, at) => {
    const done = assign(memory, [newcomer]);
    frequencies.push(done.frequencies);
    for (const { from, into } of done.merges) redirects.set(from, into);
    if (at % 40 === 7) {
      const centroids = [...memory.active.byId.values()].sort((a, b) => a.touched - b.touched);
      memory = createMemory();
      catchUp(memory, { head: done.head, reset: true, frequencies, centroids, curated: [], prints: [] });
    }
    return done.placements;
  });
  const atOnce = assign(createMemory(), all).placements;
  expect(stories.map(({ story, keywords }) => [standing(redirects, story), keywords])).toEqual(
    atOnce.map(({ story, keywords }) => [story, keywords]),
  );
  expect(new Set(atOnce.map(({ story }) => story)).size).toBe(20);
});

test("a worker's stale proposals lose nothing", () => {
  const [assigner, worker] = [createMemory(), createMemory()];
  const early = assign(assigner, newcomers(stream.slice(0, 10)));
  const centroids = structuredClone(early.changed);
  catchUp(worker, {
    head: early.head,
    reset: true,
    frequencies: [early.frequencies],
    centroids,
    curated: [],
    prints: [],
  });
  const later = newcomers(stream.slice(10), 11);
  for (const newcomer of later) newcomer.profile.proposal = propose(worker, newcomer);
  expect(later[10]?.profile.proposal?.stories).toContain(1);
  expect(assign(assigner, later).placements.map(({ story }) => story)).toEqual(storiesOf(stream).slice(10));
});

test('a backlog retires its own stories before a live one', () => {
  const memory = createMemory(20);
  const texts = [{ ...report(1, 1), fresh: true }, ...strangers(200), report(1, 2), report(500, 2)];
  const { placements, retired } = assign(memory, newcomers(texts));
  expect(memory.active.byId.size).toBeLessThanOrEqual(25);
  expect(retired).toContain(2);
  expect(placements.slice(-2).map(({ story }) => story)).toEqual([1, 202]);
});

test('a frozen store stops learning frequencies', () => {
  const memory = createMemory();
  const short = (from: number) =>
    newcomers(Array.from({ length: 800 }, (_, at) => ({ text: words(from + at, 3).join(' ') })));
  expect(assign(memory, short(0), true).frequencies.data.length).toBeGreaterThan(0);
  expect(assign(memory, short(1000), true).frequencies.data).toHaveLength(0);
  expect(assign(memory, short(2000), false).frequencies.data.length).toBeGreaterThan(0);
});
