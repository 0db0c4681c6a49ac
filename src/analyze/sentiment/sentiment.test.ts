import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SENTIMENTS } from '../../domain/document.ts';
import type { Place } from '../../domain/selection.ts';
import { segmentDocument } from '../../text/segment.ts';
import { toneOf, toneToward } from './index.ts';
import { shippedSentiment } from './shipped.ts';

function placesOf(text: string, party: string): Place[] {
  return [...text.matchAll(new RegExp(party, 'g'))].map(({ index }) => ({ start: index, end: index + party.length }));
}

function toward(title: string, text: string, party: string) {
  return toneToward({ title, text }, { title: placesOf(title, party), text: placesOf(text, party) });
}

const [, ...groups] = readFileSync(new URL('fixtures/examples.txt', import.meta.url), 'utf8').split(/^= /m);

for (const group of groups) {
  const [name = '', ...lines] = group.trim().split(/\r?\n/);
  describe(name, () => {
    test.each(lines)('%s', (line) => {
      const [label, title = '', text = '', party] = line.split('|').map((cell) => cell.trim());
      const tone = party ? toward(title, text, party) : toneOf({ title, text });
      expect(tone.sentiment, JSON.stringify(tone)).toBe(label);
    });
  });
}

test('a long report stays neutral over a few loaded words, unless they are its headline', () => {
  const filler = '会议听取了各部门的汇报，讨论了明年的日程和预算。'.repeat(20);
  const text = `${filler}有代表提到去年的一起事故和两起纠纷。${filler}`;
  expect(toneOf({ title: '市政府召开常务会议', text }).sentiment).toBe('neutral');
  expect(toneOf({ title: '工地发生事故', text }).sentiment).toBe('negative');
});

test('degree orders the scores', () => {
  const [mild, plain, strong] = ['有点失望', '失望', '非常失望'].map((text) => toneOf({ text }).score);
  expect(plain).toBeLessThan(mild!);
  expect(strong).toBeLessThan(plain!);
});

test('the evidence is the deciding sentence, with its words and their modifiers', () => {
  const text = '周一到店。我對售後很不滿意！周二取车。';
  const { evidence } = toneOf({ text });
  expect(evidence.map((each) => each.text)).toEqual(['我對售後很不滿意！']);
  expect(evidence[0]!.words.map(({ start, end }) => text.slice(start, end))).toEqual(['很不滿意']);
});

test('another language is not read as English', () => {
  expect(toneOf({ title: 'Die Stadt baut die Brücke', lang: 'de' }).sentiment).toBe('neutral');
  expect(toneOf({ text: 'Die Brücke 😍', lang: 'de' }).sentiment).toBe('positive');
});

test('a party is judged wherever in a long text it is named', () => {
  const text = `${'会议讨论了明年的日程。'.repeat(7000)}星河因造假被罚。`;
  const { sentiment, evidence } = toward('周报', text, '星河');
  expect(sentiment).toBe('negative');
  expect(text.slice(evidence[0]!.start, evidence[0]!.end)).toBe('星河因造假被罚。');
});

const PIECES = [
  '星河',
  '不',
  '很',
  '满意',
  '召回',
  '但',
  '，',
  '。',
  '\n',
  ' ',
  '起诉',
  '利润',
  '下降',
  '😡',
  ' not ',
  ' good ',
  '\ud83d',
];
const texts = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ maxLength: 3 })))
  .map((parts) => parts.join(''));

test('evidence always points into the text', async () => {
  await fc.assert(
    fc.property(texts, texts, (title, text) => {
      for (const { score, evidence } of [toneOf({ title, text }), toward(title, text, '星河')]) {
        expect(Number.isFinite(score)).toBe(true);
        for (const each of evidence) {
          expect({ title, text }[each.field].slice(each.start, each.end)).toBe(each.text);
          for (const word of each.words) expect(each.start <= word.start && word.end <= each.end).toBe(true);
        }
      }
    }),
  );
});

test("the pipeline's label is the one that the evidence explains", async () => {
  await fc.assert(
    fc.property(texts, texts, (title, text) => {
      const odds = shippedSentiment(segmentDocument({ title, text }));
      expect(SENTIMENTS[odds.indexOf(Math.max(...odds))]).toBe(toneOf({ title, text }).sentiment);
    }),
  );
});
