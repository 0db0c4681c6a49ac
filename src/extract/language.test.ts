import { expect, test } from 'vitest';
import { parseHtml } from './dom/index.ts';
import { languageOf, pageLanguage } from './language.ts';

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

test('a Chinese page is Chinese, whatever English notices come first', () => {
  const notice = '<p>Your browser is out of date, and some of the features of this site may not work with it.</p>';
  const story = '<p>市水务局周二表示，青川河下游的清淤工程已经完成，沿岸居民今年汛期将不再需要临时转移。</p>';
  expect(pageLanguage(parseHtml(`<html lang="en">${notice.repeat(8)}${story.repeat(8)}`))).toBe('zh');
});
