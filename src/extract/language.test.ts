import { expect, test } from 'vitest';
import { languageOf } from './language.ts';

test.each([
  ['zh', '苹果发布 iPhone 16 Pro，售价不变', 'en'],
  ['ja', '東京都は新しい計画を発表した', undefined],
  ['ko', '서울시는 새 계획을 발표했다', undefined],
  ['ru', 'Паром вернётся в мае', 'en'],
  ['uk', 'Пором повернеться у травні', 'uk'],
  ['en', 'The board said that the ferry was to return', 'zh'],
  ['de', 'Die Fähre ist nicht mit dem Bus zu erreichen, und das bleibt so', 'en'],
  ['sv', 'Färjan kommer tillbaka i maj och den går sex gånger om dagen', 'sv'],
  [undefined, '2024', undefined],
])('gives %s for %s', (lang, text, declared) => {
  expect(languageOf(text, declared)).toBe(lang);
});
