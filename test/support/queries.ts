import * as fc from 'fast-check';

/** Few enough that random terms meet random texts, and of every kind that the tokenizer tells apart. */
const PIECES = [
  ...['小', '米', '小米', '粥', '发', '發', '𠮷', 'の', '한'],
  ...['who', 'WHO', 'ＷＨＯ', 'whole', 'a', 'A', 'é', 'e\u0301', '3', '35', '😀', '+', '%', '\u200b'],
  ...[' ', ' ', ' ', '\n', '，', '。', '.', '-', '_', '“', '"', '（', '\\', '\0'],
];

const textOf = (minLength: number, maxLength: number) =>
  fc.array(fc.constantFrom(...PIECES), { minLength, maxLength, size: 'max' }).map((pieces) => pieces.join(''));

export const anyText = textOf(0, 30);
export const anyMasks = fc.array(fc.oneof(textOf(2, 3), fc.constantFrom('小米粥', '小米', 'who a', '3米')), {
  maxLength: 3,
});

const term = fc
  .tuple(
    fc.constantFrom('', '', '', '', 'title:', '='),
    textOf(0, 1),
    fc.constantFrom('小', '米', '发', 'who', 'WHO', 'wh', '35', '5米', '小3', '3.3米', 'o，小', '😀😀'),
    fc.oneof(fc.constant(''), textOf(0, 1)),
    fc.constantFrom('', '', '', '*'),
  )
  .map(([mode, before, core, after, star]) => `${mode}"${(before + core + after).replaceAll('"', '”')}"${star}`);

const field = fc.constantFrom(
  ...[
    'site:a.cn',
    'site:news.a.cn',
    'group:央媒',
    'group:WIRE',
    'tier:1',
    'tag:Urgent',
    'lang:zh',
    'lang:en',
    'kind:post',
  ],
  ...['category:tech', 'subcategory:AI', 'sentiment:负面', 'story:1', 'is:reprint', 'is:original', 'sourceid:1'],
  ...['author:li', 'source:新华', 'after:2024-03-05', 'before:2024-03-06', 'after:2024-03-05T08:30', 'before:7d'],
);

const side = fc.oneof(
  term,
  fc.tuple(term, term).map(([a, b]) => `(${a} | ${b})`),
);

/** The text of a valid query. */
export const anyQuery = fc.letrec<{ query: string }>((tie) => ({
  query: fc.oneof(
    { maxDepth: 3 },
    { arbitrary: term, weight: 4 },
    { arbitrary: field, weight: 2 },
    fc.tuple(side, fc.nat(4), side).map(([a, distance, b]) => `(${a} NEAR/${distance} ${b})`),
    { arbitrary: tie('query').map((inner) => `-(${inner})`), weight: 2 },
    {
      arbitrary: fc
        .tuple(tie('query'), fc.constantFrom(' ', ' OR '), tie('query'))
        .map((parts) => `(${parts.join('')})`),
      weight: 6,
    },
  ),
})).query;

/** Mostly syntax, in any order. */
export const anyTyping = fc
  .array(
    fc.oneof(
      fc.constantFrom(...PIECES),
      fc.constantFrom(
        ...'()（）"“”「」|+-=*:：/ ',
        ' OR ',
        ' NOT ',
        ' NEAR/2 ',
        'title:',
        'site:',
        'after:',
        'tag:',
        '\ud800',
      ),
      fc.string({ unit: 'binary', maxLength: 2 }),
    ),
  )
  .map((pieces) => pieces.join(''));
