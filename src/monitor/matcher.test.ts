import { expect, test } from 'vitest';
import { segmentDocument } from '../text/segment.ts';
import { createMatcher } from './matcher.ts';
import { namesOf } from './names.ts';

const FILLER = 'The fair has eight halls and lasts ten days. '.repeat(10);

function match(query: string, facts: { title?: string; text: string }) {
  const matcher = createMatcher([
    { id: 1, revision: 1, sourceIds: [], parties: [{ id: 0, name: 'Ours', query, masks: [] }] },
  ]);
  return matcher(facts, { timezone: 'UTC', now: 0 }, () => segmentDocument(facts))[0];
}

test.each([
  ['Ours', '(fraud OR scandal) (Acme OR Ajax)', ['Acme', 'Ajax']],
  ['小米舆情', '汽车 (小米 OR 红米) -粥', ['小米', '红米']],
  ['Ours', '(Acme NEAR/5 cars) OR AcmeCars', ['Acme', 'AcmeCars']],
  ['Ours', 'site:a.example', []],
])('%s, watching %s, is named by %j', (name, query, names) => {
  expect(namesOf({ name, query }).map(({ text }) => text)).toEqual(names);
});

test.each([
  ['in the title', { title: 'Acme at the fair', text: FILLER }, true],
  ['in the lead', { text: `Acme came. ${FILLER}` }, true],
  ['three times', { text: `${FILLER} Acme came. Acme saw. Acme left.` }, true],
  ['once, far down', { title: 'The fair opens', text: `${FILLER} Acme came.` }, false],
])('a mention %s', (_, facts, prominent) => {
  expect(match('Acme fair', facts)?.prominent).toBe(prominent);
});

test('a bad word in the query still weighs on the tone', () => {
  expect(match('Acme fraud', { title: 'Acme fraud uncovered', text: '' })?.sentiment).toBe('negative');
});
