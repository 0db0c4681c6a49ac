import type { TopicModel } from '../../domain/topic.ts';
import { type Passage, type Segmented, segment } from '../../text/segment.ts';
import { isHanCode, termOf } from '../../text/terms.ts';
import { dot } from '../sparse.ts';
import { vectorOf } from './weights.ts';

/** A keyword in the title is worth this many in the body, and gives a relevance of a half. */
const TITLE_MENTIONS = 3;

/** More mentions of one keyword add nothing. */
const MAX_MENTIONS = 6;

/** From 0 to 1. */
export type Relevance = (text: Segmented) => number;

const stemmed = (words: string[]): string => ` ${words.map((word) => termOf(word) || word).join('  ')} `;

function occurrences(haystack: string, needle: string): number {
  let count = 0;
  for (let at = haystack.indexOf(needle); at >= 0; at = haystack.indexOf(needle, at + needle.length)) count++;
  return count;
}

/** Chinese is found however it was cut, and English as whole words in any inflection. */
function byKeywords(keywords: string[]): Relevance {
  const phrases = keywords.map(segment).filter((words) => words.length);
  const hasHan = (words: string[]): boolean => words.some((word) => isHanCode(word.charCodeAt(0)));
  const chinese = [...new Set(phrases.filter(hasHan).map((words) => words.join('')))];
  const others = [...new Set(phrases.filter((words) => !hasHan(words)).map(stemmed))];
  const mentionsIn = ({ words }: Passage): number => {
    const count = (needles: string[], haystack: string): number =>
      needles.reduce((sum, needle) => sum + Math.min(MAX_MENTIONS, occurrences(haystack, needle)), 0);
    return (chinese.length && count(chinese, words.join(''))) + (others.length && count(others, stemmed(words)));
  };
  return ({ title, body }) => {
    const mentions = TITLE_MENTIONS * mentionsIn(title) + mentionsIn(body);
    return mentions / (mentions + TITLE_MENTIONS);
  };
}

export function relevanceTo({ keywords, vector }: Pick<TopicModel, 'keywords' | 'vector'>): Relevance {
  if (!vector) return byKeywords(keywords);
  const topic = new Map(vector);
  return (text) => dot(vectorOf(text), topic);
}
