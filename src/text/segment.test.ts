import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold } from './fold.ts';
import { setUserWords } from './jieba.ts';
import { segment, segmentDocument, tag } from './segment.ts';
import { sentencesOf } from './sentences.ts';

const sentences = (text: string) => [...sentencesOf(text)].map((sentence) => sentence.text);
const prose = fc.string({ unit: fc.constantFrom(...'汽車召回的了。！ \n.,aB3😀”'), maxLength: 60 });

test('words keep stop words and marks, and terms are stems without them', () => {
  const { title, body, han } = segmentDocument({
    title: 'Volvo’s Recalls',
    text: "It didn't recall 3.5 million.\nCafé",
  });
  expect(title.terms).toEqual(['volvo', 'recal']);
  expect(body.words).toEqual(['it', "didn't", 'recall', '3.5', 'million', '.', '\n', 'cafe']);
  expect(body.terms).toEqual(['recal', '3.5', 'million', 'cafe']);
  expect(han).toBe(false);
});

test('traditional and simplified Chinese give the same terms', () => {
  const { body, han } = segmentDocument({ text: '他們召回了汽車，因為COVID-19。' });
  expect(body.terms).toEqual(['召回', '汽车', 'covid', '19']);
  expect(han).toBe(true);
});

test("a user's word stays whole until it is removed", () => {
  setUserWords(['星瀾汽車']);
  expect(segment('星澜汽车发布新车')).toContain('星澜汽车');
  setUserWords([]);
  expect(segment('星澜汽车发布新车')).not.toContain('星澜汽车');
});

test('tags name parts of speech', () => {
  expect(tag('北京 发布').map((word) => word.tag)).toEqual(['ns', 'v']);
});

test('only the opening of a huge text is read', () => {
  expect(segmentDocument({ text: '召回'.repeat(1e6) }).body.words).toHaveLength(1000);
});

test('sentences end at stops, but not at short forms or decimals', () => {
  expect(sentences('Dr. Li of the U.S. Navy paid $3.5m. "Why?" she asked.\n他说：“不行。”好吧!走了')).toEqual([
    'Dr. Li of the U.S. Navy paid $3.5m.',
    '"Why?" she asked.',
    '他说：“不行。”',
    '好吧!',
    '走了',
  ]);
});

test('neither words nor sentences lose a character', async () => {
  const visible = (text: string) => text.replace(/\s/g, '');
  await fc.assert(
    fc.property(prose, (text) => {
      expect(visible(segment(text).join(''))).toBe(visible(fold(text)));
      expect(visible(sentences(text).join(''))).toBe(visible(text));
      for (const sentence of sentencesOf(text)) expect(text.slice(sentence.start, sentence.end)).toBe(sentence.text);
    }),
  );
});
