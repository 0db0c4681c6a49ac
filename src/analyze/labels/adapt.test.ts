import { expect, test } from 'vitest';
import { textsOn } from '../../../test/support/lessons.ts';
import type { Lesson } from '../../domain/model.ts';
import { segmentDocument } from '../../text/segment.ts';
import { adapt } from './adapt.ts';
import { createLabeller, type LabelSetup } from './labeller.ts';

const corrected = (label: string) => (row: { text: string }) => ({ ...row, corrected: { label, at: 1 } });
const numbered = (...rows: Omit<Lesson, 'id'>[][]) => rows.flat().map((row, at) => ({ ...row, id: at + 1 }));
const labelsOf = (setup: LabelSetup, text: string) =>
  createLabeller(setup).label({ segmented: segmentDocument({ text }) });

const stream = [...textsOn('sports', 30), ...textsOn('finance', 30), ...textsOn('jargon', 20)];
const fresh = textsOn('jargon', 1, 9)[0]!.text;

test('corrections teach the next model, which keeps subjects that the stream lacks', () => {
  const lessons = numbered(stream, textsOn('jargon', 9, 2).map(corrected('tech')));
  const { outcome, adopted } = adapt({ task: 'category', setup: {}, lessons });
  expect(outcome).toBe('adopted');
  const setup = { category: { adapted: adopted!.file } };
  expect([{}, setup].map((each) => labelsOf(each, fresh).category)).toEqual(['military', 'tech']);
  expect(labelsOf(setup, 'Hospitals run short of vaccines').category).toBe('health');
  expect(labelsOf(setup, 'The army moves artillery and troops').category).toBe('military');
  expect(adapt({ task: 'category', setup, lessons, seen: adopted!.facts.seen }).outcome).toBe('too-little');
});

test('corrections of tone teach the sentiment model', () => {
  const lessons = numbered(stream, textsOn('jargon', 9, 2).map(corrected('negative')));
  const { adopted } = adapt({ task: 'sentiment', setup: {}, lessons });
  const setups = [{}, { sentiment: { adapted: adopted!.file } }];
  expect(setups.map((setup) => labelsOf(setup, fresh).sentiment)).toEqual(['neutral', 'negative']);
});

test('corrections with nothing in common change nothing', () => {
  const odd = ['alpha', 'bravo', 'delta', 'kilo', 'lima', 'tango'].map((text, at) =>
    corrected(at % 2 ? 'home' : 'games')({ text }),
  );
  const { outcome, adopted } = adapt({ task: 'category', setup: {}, lessons: numbered(stream, odd) });
  expect(['no-better', 'drifts']).toContain(outcome);
  expect(adopted).toBeUndefined();
});

test('a stream with no known labels changes nothing', () => {
  for (const lessons of [[], numbered(stream)])
    expect(adapt({ task: 'category', setup: {}, lessons }).outcome).toBe('too-little');
});
