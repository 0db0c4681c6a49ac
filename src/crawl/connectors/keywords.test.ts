import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { keywordSource, parseKeywords, printTerms, tidyKeywords } from './keywords.ts';

const printed = (keywords: string) => parseKeywords(tidyKeywords(keywords)).map((terms) => printTerms(terms));

test('alternatives may be parted in any usual way', () => {
  for (const between of [', ', '，', '、', ' OR ', '\r\n', '；', ' | ']) {
    expect(printed(`青云　召回${between}“Blue Cloud” -toy`)).toEqual(['青云 召回', '"Blue Cloud" -toy']);
  }
});

test('keywords that are empty, only excluded or too many are refused', () => {
  for (const keywords of ['', ' , ', '-toy', 'a'.repeat(401), 'a,b,c,d,e,f,g,h,i,j,k']) {
    expect(() => tidyKeywords(keywords)).toThrow('Give keywords');
  }
});

test('spellings of one keyword source share a key, and a web address is none', () => {
  expect(keywordSource({ url: ' Search： New  Tram' })?.key).toBe(keywordSource({ url: 'search:new tram' })?.key);
  expect(keywordSource({ url: 'https://search.test/' })).toBeUndefined();
});

test('a printed alternative reads back as itself', async () => {
  const keywords = fc.string({ unit: fc.constantFrom(...'a青 "-,:#\\“', 'OR', 'AND'), maxLength: 20 });
  await fc.assert(
    fc.property(keywords, (typed) => {
      for (const terms of parseKeywords(typed)) expect(parseKeywords(printTerms(terms))).toEqual([terms]);
    }),
  );
});
