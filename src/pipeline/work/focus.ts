import { type Judge, judgeFor } from '../../crawl/harvest/focus.ts';
import type { Focus, TopicModel } from '../../domain/topic.ts';
import { perVersion, type Shared } from '../shared.ts';
import { applyWords, type Words } from './words.ts';

export { focusHarvest } from '../../crawl/harvest/focus.ts';

/** What it takes to read the pages of focused sources. */
export interface Focusing {
  topics: Shared<TopicModel[]>;
  words: Words;
}

const judgesOf = perVersion((topics: TopicModel[]) => new Map(topics.map((topic) => [topic.id, judgeFor(topic)])));

export function judgeOf(focus: Focus, { topics, words }: Focusing): Judge | undefined {
  applyWords(words);
  return judgesOf(topics).get(focus.topic);
}
