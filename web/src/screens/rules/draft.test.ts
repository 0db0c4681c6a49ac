import { expect, test } from 'vitest';
import { tidyRules, withRule } from './draft.ts';

const title = { part: 'article', name: 'title' } as const;

test('inputs that were left empty are no rules', () => {
  const blank = withRule({ filters: [{}], kinds: [{ url: '', kind: 'list' }] }, title, { selector: '' });
  expect(tidyRules(blank)).toBeUndefined();
});

test('the rest is kept as typed, spaces too', () => {
  const draft = withRule({ filters: [{ start: '' }, { selector: '.ad' }] }, title, { start: ' ', end: '' });
  expect(tidyRules(draft)).toEqual({ filters: [{ selector: '.ad' }], article: { title: { start: ' ' } } });
});
