import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { WORDS_RECIPE } from './features.ts';
import { KeyTable } from './key-table.ts';
import { argmax, createShuffler } from './linear.ts';
import { measure } from './metrics.ts';
import { createClassifier } from './model.ts';
import { decodeModel, encodeModel } from './model-file.ts';
import { type Example, train } from './train.ts';

const shuffle = createShuffler(7);
const vocabulary = (name: string, size: number) => Array.from({ length: size }, (_, at) => `${name}${at}`);

/** Each text has a few of its class's many words, among common ones. */
function texts(each: number): Example[] {
  return ['a', 'b', 'c'].flatMap((label) =>
    Array.from({ length: each }, () => ({
      label,
      title: [],
      words: shuffle([...shuffle(vocabulary(label, 80)).slice(0, 6), ...shuffle(vocabulary('x', 30)).slice(0, 4)]),
    })),
  );
}

const unseen = texts(100);
function accuracy({ model }: ReturnType<typeof train>): number {
  const classifier = createClassifier(model);
  return unseen.filter((row) => classifier.labels[argmax(classifier.scores(row))] === row.label).length / unseen.length;
}

test('a model labels unseen texts, and the same examples give the same file', () => {
  const examples = texts(60);
  const training = train(examples);
  expect(accuracy(training)).toBeGreaterThan(0.97);
  expect(training.heldOut).toBe(180);
  expect(encodeModel(train(examples).model)).toEqual(encodeModel(training.model));
  expect(decodeModel(encodeModel(training.model, { task: 'x' }))).toEqual({
    model: training.model,
    about: { task: 'x' },
  });
});

test('unlabelled texts make up for few labels', () => {
  const few = texts(4);
  expect(accuracy(train(few, { recipe: WORDS_RECIPE }))).toBeLessThan(0.9);
  expect(accuracy(train(few, { recipe: WORDS_RECIPE, unlabelled: texts(200) }))).toBeGreaterThan(0.95);
});

test('any examples of two labels give finite scores', async () => {
  const words = fc.array(fc.constantFrom('好', '坏事', 'good', '!'), { maxLength: 4 });
  await fc.assert(
    fc.property(fc.array(words, { minLength: 2, maxLength: 8 }), words, (rows, asked) => {
      const { model } = train(rows.map((row, at) => ({ title: [], words: row, label: at ? 'rest' : 'first' })));
      const scores = createClassifier(decodeModel(encodeModel(model)).model).scores({ title: asked, words: [] });
      expect(scores.every(Number.isFinite)).toBe(true);
    }),
  );
});

test('one label is refused', () => {
  expect(() => train(texts(3).slice(0, 3))).toThrow('found only "a"');
});

test('a damaged or foreign file is refused', () => {
  const { model } = train(texts(3));
  const files = [encodeModel(model).subarray(0, 200), gzipSync('null'), encodeModel({ ...model, biases: [] })];
  for (const file of files) expect(() => decodeModel(file)).toThrow('not a model');
});

test('macro F1 counts a rare class like a common one', () => {
  expect(measure([0, 0, 0, 1], [0, 0, 0, 0], 3)).toEqual({ accuracy: 0.75, macroF1: 3 / 7 });
});

test('a key table numbers keys as they come', async () => {
  await fc.assert(
    fc.property(fc.array(fc.integer(), { maxLength: 600, size: 'max' }), (keys) => {
      const table = new KeyTable();
      for (const key of keys) table.add(key);
      const distinct = [...new Set(keys)];
      expect(distinct.map((key) => table.indexOf(key))).toEqual([...distinct.keys()]);
    }),
  );
});
