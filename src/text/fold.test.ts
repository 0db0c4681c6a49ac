import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FOLD_VERSION, fold } from './fold.ts';
import { buildFoldTable } from './fold-table.ts';

test.each([
  ['WHO Ωμέγα МОСКВА', 'who ωμέγα москва'],
  ['Nestlé L’Oréal', "nestle l'oreal"],
  ['ｉＰｈｏｎｅ　１５（新）', 'iphone 15(新)'],
  ['臺灣發佈「衞生」報告', '台湾发布"卫生"报告'],
  ['为什么著名', '为什么著名'],
  ['𠮷😀\ud800', '𠮷😀\ud800'],
])('folds %s', (text, folded) => {
  expect(fold(text)).toBe(folded);
});

test('keeps offsets, and changes nothing the second time', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      expect(fold(text)).toHaveLength(text.length);
      expect(fold(fold(text))).toBe(fold(text));
    }),
  );
  expect(fold('國'.repeat(200_000))).toBe('国'.repeat(200_000));
});

test('the table changes only together with its version', () => {
  const digest = createHash('sha256').update(buildFoldTable().join()).digest('hex').slice(0, 12);
  expect([FOLD_VERSION, digest]).toEqual([1, 'ef1247957311']);
});
